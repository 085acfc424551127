import type { Outcome } from "../referee/referee.ts";
import type { Refusal } from "../rules/game.ts";
import { explain } from "./text.ts";
import { LiveApplication, partsIn, type Face, type WindowView } from "./windows.ts";

export interface PromptOption {
  /** One option of each group is chosen. A group may span rows. */
  group: string;
  label: string;
  /** Merged into the request when chosen. */
  patch: object;
  checked?: boolean;
}

export interface PromptRow {
  name?: string;
  img?: string;
  note?: string;
  options: PromptOption[];
}

export interface PromptSpec<Request> {
  /** Asking again with the same key raises the open window instead of opening another. */
  key: string;
  face: Face;
  title: string;
  intro: string;
  sections?: { legend: string; rows: PromptRow[] }[];
  text?: { field: string; label: string; placeholder: string; limit: number };
  toggle?: { field: string; label: string };
  confirm: string;
  request: Request;
  check: (request: Request) => Refusal | null;
  submit: (request: Request) => Promise<Outcome>;
}

const open = new Map<string, Prompt>();

/** Asks for the rest of a command. It shows why the rules would refuse, and stays open if they do. */
class Prompt extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sth-prompt"],
    position: { width: 440 },
    form: { handler: Prompt.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = partsIn("prompt", ["fields", "footer"]);

  #submitting = false;
  #refused: Refusal | null = null;
  #answers: FormData | null = null;

  constructor(private readonly spec: PromptSpec<object>) {
    super({ window: { title: spec.title } });
  }

  get #options(): PromptOption[] {
    return (this.spec.sections ?? []).flatMap(({ rows }) => rows.flatMap((row) => row.options));
  }

  #request(): object {
    const { request, text, toggle } = this.spec;
    const answers = this.#answers;
    const chosen = this.#options.filter((option, index) =>
      answers ? answers.get(option.group) === String(index) : option.checked,
    );
    const patches = [
      ...chosen.map(({ patch }) => patch),
      text ? { [text.field]: answers?.get("text") ?? "" } : {},
      toggle ? { [toggle.field]: answers?.has("toggle") ?? false } : {},
    ];
    return patches.reduce<object>(
      (merged, patch) => foundry.utils.mergeObject(merged, structuredClone(patch)),
      structuredClone(request),
    );
  }

  protected view(): WindowView {
    const { face, title, intro, text, toggle, confirm, check, sections = [] } = this.spec;
    const options = this.#options;
    const numbered = sections.map(({ legend, rows }) => ({
      legend,
      rows: rows.map((row) => ({
        ...row,
        options: row.options.map((option) => ({ ...option, value: options.indexOf(option) })),
      })),
    }));
    const refusal = this.#refused ?? check(this.#request());
    return {
      face,
      parts: {
        fields: { title, intro, sections: numbered, text, toggle },
        footer: { confirm, why: refusal && explain(refusal) },
      },
    };
  }

  #read(): void {
    this.#answers = new FormData(this.element as HTMLFormElement);
    this.#refused = null;
    this.refresh();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      this.#read();
    });
  }

  static async #onSubmit(this: Prompt): Promise<void> {
    this.#read();
    const request = this.#request();
    if (this.#submitting || this.spec.check(request)) return;
    this.#submitting = true;
    const outcome = await this.spec.submit(request);
    if (outcome.ok) {
      await this.close();
      return;
    }
    this.#submitting = false;
    this.#refused = outcome;
    this.refresh();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this.spec.key);
  }
}

export async function ask<Request extends object>(spec: PromptSpec<Request>): Promise<void> {
  const prompt = open.get(spec.key) ?? new Prompt(spec as unknown as PromptSpec<object>);
  open.set(spec.key, prompt);
  await prompt.render({ force: true });
  prompt.element.querySelector<HTMLElement>("input:checked, input, textarea, [type=submit]")?.focus();
}
