import { paragraph } from "../foundry/html.ts";
import { explain, fullKey, type Key } from "../foundry/i18n.ts";
import type { Outcome } from "../referee/referee.ts";
import type { Refusal } from "../rules/shared/rules.ts";
import { openNearby } from "./detached.ts";
import { promptSlot } from "./docking.ts";
import { optionsOf, type PromptOption, type PromptRow, type PromptSpec, withPatches } from "./prompt-spec.ts";
import { partsIn } from "./templates.ts";
import { LiveApplication, type Palette, type WindowView } from "./windows.ts";

interface PromptParts<Fields> {
  sections: {
    title: string;
    intro: string;
    sections: { legend: string; type: string; rows: PromptRow<Fields>[] }[];
  };
  fields: { text: PromptSpec<Fields>["text"] };
  "follow-up": { text: PromptSpec<Fields>["text"] };
  footer: { confirm: string; other: string | undefined; cancel: boolean; why: string | null };
}

const open = new Map<string, InstanceType<typeof LiveApplication>>();

/** Asks for the rest of a command. It shows why the rules would refuse, and stays open if they do. */
class Prompt<Fields extends object> extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sth-prompt"],
    position: { width: 460, top: 160 },
    form: { handler: Prompt.#onSubmit, closeOnSubmit: false },
    actions: { cancel: Prompt.#onCancel, other: Prompt.#onOther },
  };

  static override PARTS = partsIn("prompt", ["sections", "fields", "follow-up", "footer"]);

  #submitting = false;
  #refused: Refusal | null = null;
  /** Each option's input has its index here as its value. */
  readonly #options: PromptOption<Fields>[];
  #chosen: PromptOption<Fields>[];
  #typed: string;
  #followed: string;

  /** With a `slot` it has no frame, and sits there. */
  constructor(
    private readonly spec: PromptSpec<Fields>,
    private readonly slot?: HTMLElement,
  ) {
    super({ window: { title: spec.title, frame: !slot, positioned: !slot } });
    this.#options = (spec.sections ?? []).flatMap(optionsOf);
    this.#chosen = this.#options.filter(({ checked }) => checked);
    this.#typed = spec.text?.value ?? "";
    this.#followed = spec.followUp?.value ?? "";
  }

  protected override _insertElement(element: HTMLElement, ...rest: []): void {
    if (this.slot) this.slot.append(element);
    // Foundry 14 passes options too, and returns a promise.
    // eslint-disable-next-line @typescript-eslint/no-confusing-void-expression
    else return super._insertElement(element, ...rest);
  }

  #answers(): Fields {
    const { draft, text, followUp } = this.spec;
    return withPatches(draft.fields, [
      ...this.#chosen.map(({ patch }) => patch),
      text ? { [text.field]: this.#typed } : {},
      followUp ? { [followUp.field]: this.#followed } : {},
    ]);
  }

  protected view(): WindowView<PromptParts<Fields>> {
    const { palette, title, intro, text, followUp, other, confirm, draft, sections = [] } = this.spec;
    const numbered = sections.map(({ legend, rows, multiple }) => ({
      legend,
      type: multiple ? "checkbox" : "radio",

      rows: rows.map((row) => ({
        ...row,
        options: row.options.map((option) => ({ ...option, value: this.#options.indexOf(option) })),
      })),
    }));
    const refusal = this.#refused ?? draft.whyNot(this.#answers());
    return {
      // In the dock it lies on the dock's own ground.
      palette: (this.slot?.closest<HTMLElement>("[data-palette]")?.dataset.palette ?? palette) as Palette,
      parts: {
        sections: { title, intro, sections: numbered },
        fields: { text },
        "follow-up": followUp?.when(this.#answers()) ? { text: followUp } : null,
        footer: { confirm, other: other?.label, cancel: !this.hasFrame, why: refusal && explain(refusal) },
      },
    };
  }

  /** What was typed is there again when the follow-up comes back. */
  protected override complete(part: string, view: object): Promise<unknown> {
    return Promise.resolve(part === "follow-up" ? { ...view, value: this.#followed } : view);
  }

  #read(): void {
    const answers = new FormData(this.element as HTMLFormElement);
    this.#chosen = this.#options.filter(({ group }, index) => answers.getAll(group).includes(String(index)));
    this.#typed = (answers.get("text") as string | null) ?? "";
    this.#followed = (answers.get("followUp") as string | null) ?? this.#followed;
    this.#refused = null;
    this.refresh();
  }

  protected override listen(): void {
    this.element.addEventListener("input", () => {
      this.#read();
    });
  }

  /** With no frame there is no animation for Foundry to wait for. */
  override close(options: object = {}): Promise<this> {
    if (open.get(this.spec.key) === this) open.delete(this.spec.key);
    return super.close(this.hasFrame ? options : { ...options, animate: false });
  }

  static async #onCancel(this: Prompt<object>): Promise<void> {
    await this.close();
  }

  static async #onOther(this: Prompt<object>): Promise<void> {
    const { other } = this.spec;
    if (other) await this.#finishWith(other.press);
  }

  static async #onSubmit(this: Prompt<object>): Promise<void> {
    this.#read();
    const { whyNot, submit } = this.spec.draft;
    if (!whyNot(this.#answers())) await this.#finishWith(() => submit(this.#answers()));
  }

  async #finishWith(send: () => Promise<Outcome>): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    const outcome = await send();
    if (outcome.ok) {
      await this.close();
      return;
    }
    this.#submitting = false;
    this.#refused = outcome;
    this.refresh();
  }
}

export async function closeDockedPrompts(): Promise<void> {
  const docked = [...open.values()].filter(({ hasFrame }) => !hasFrame);
  await Promise.all(docked.map((prompt) => prompt.close()));
}

export async function ask<Fields extends object>(spec: PromptSpec<Fields>): Promise<void> {
  const slot = promptSlot();
  if (slot && !open.has(spec.key)) await closeDockedPrompts();
  const prompt = open.get(spec.key) ?? new Prompt(spec, slot);
  open.set(spec.key, prompt);
  await openNearby(prompt);
  if (!prompt.rendered) return;
  const first = ["input:checked", "input, textarea", "[type=submit]"].map((each) =>
    prompt.element.querySelector<HTMLElement>(each),
  );
  first.find(Boolean)?.focus();
}

/** Foundry's own yes or no, for a change to a document that is no command. */
export function confirm(title: Key, ...paragraphs: string[]): Promise<boolean> {
  return new Promise((resolve, reject) => {
    // Not `DialogV2.confirm`, which renders by itself, in the main window.
    const dialog = new foundry.applications.api.DialogV2({
      window: { title: fullKey(title) },
      position: { width: 400 },
      content: paragraphs.map(paragraph).join(""),
      buttons: [
        {
          action: "yes",
          label: fullKey("Answer.yes"),
          callback: () => {
            resolve(true);
          },
        },
        { action: "no", label: fullKey("Answer.no"), default: true },
      ],
    });
    dialog.addEventListener("close", () => {
      resolve(false);
    });
    openNearby(dialog).catch(reject);
  });
}
