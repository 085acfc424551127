import { allows, COMFORTS, type Comfort } from "../../foundry/comforts.ts";
import { fullKey, t } from "../../foundry/i18n.ts";
import { hasReferee } from "../../foundry/socket.ts";
import { inBackground } from "../../foundry/system.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { currentViewer } from "../../night/viewer.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Button } from "../../ui/buttons.ts";
import { partsIn } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";
import { KINDS, MAX_TEXT, readBoundaries, type Boundary } from "./boundaries.ts";

interface BoundariesParts {
  lists: {
    lists: { title: string; hint: string; entries: { text: string; remove: Button | false }[] }[];
    waiting: boolean;
  };
  add: { limit: number; kinds: { kind: string; label: string; first: boolean }[] };
  comforts: { comforts: { key: Comfort; label: string; on: boolean }[] };
}

export class BoundariesWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-boundaries",
    tag: "form",
    classes: ["sth-boundaries"],
    // At the side, clear of the X-card and its Resume.
    position: { width: 372, height: "auto", left: 0 },
    window: { title: fullKey("Safety.boundaries") },
    form: { handler: BoundariesWindow.#onAdd, closeOnSubmit: false },
    actions: { comfort: BoundariesWindow.#onComfort },
  };

  static override PARTS = partsIn("safety", ["lists", "add", "comforts"]);

  #adding = false;

  protected view(): WindowView<BoundariesParts> {
    const lists = KINDS.map((kind) => ({
      title: t(`Safety.${kind}.title`),
      hint: t(`Safety.${kind}.hint`),
      entries: readBoundaries()
        .filter((each) => each.kind === kind)
        .map(({ id, text }) => {
          const label = { name: id, label: t("Safety.remove", { text }) };
          const remove =
            game.user.isGM && currentViewer().button(label, { type: "removeBoundary", boundary: id });
          return { text, remove };
        }),
    }));
    return {
      palette: "paper",
      parts: {
        lists: { lists, waiting: !hasReferee() },
        add: {
          limit: MAX_TEXT,
          kinds: KINDS.map((kind, index) => ({ kind, label: t(`Safety.${kind}.add`), first: index === 0 })),
        },
        comforts: {
          comforts: COMFORTS.map((key) => ({ key, label: t(`Setting.${key}.name`), on: allows(key) })),
        },
      },
    };
  }

  static async #onAdd(this: BoundariesWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    const input = form.querySelector<HTMLInputElement>("[name=text]");
    if (this.#adding || !input) return;
    this.#adding = true;
    const kind = new FormData(form).get("kind") as Boundary["kind"];
    const outcome = await sendOrWarn({ type: "addBoundary", kind, text: input.value });
    this.#adding = false;
    if (outcome.ok) input.value = "";
  }

  static #onComfort(_event: Event, target: HTMLInputElement): void {
    const key = COMFORTS.find((each) => each === target.name);
    if (key) inBackground(game.settings.set(SYSTEM_ID, key, target.checked));
  }
}
