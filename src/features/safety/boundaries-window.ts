import { allows, COMFORTS } from "../../foundry/comforts.ts";
import { explain, t, warn } from "../../foundry/i18n.ts";
import { hasReferee } from "../../foundry/socket.ts";
import { inBackground } from "../../foundry/system.ts";
import type { Outcome } from "../../referee/referee.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { button } from "../../ui/buttons.ts";
import { LiveApplication, partsIn, type WindowView } from "../../ui/windows.ts";
import { KINDS, MAX_TEXT, readBoundaries } from "./boundaries.ts";

export class BoundariesWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-boundaries",
    tag: "form",
    classes: ["sth-boundaries"],
    position: { width: 560, height: "auto" },
    window: { title: "SCREAM.Safety.boundaries" },
    form: { handler: BoundariesWindow.#onAdd, closeOnSubmit: false },
    actions: { comfort: BoundariesWindow.#onComfort },
  };

  static override PARTS = partsIn("safety", ["lists", "add", "comforts"]);

  #adding = false;

  constructor(private readonly send: (command: object) => Promise<Outcome>) {
    super();
  }

  protected view(): WindowView {
    const lists = KINDS.map((kind) => ({
      title: t(`Safety.${kind}.title`),
      hint: t(`Safety.${kind}.hint`),
      entries: readBoundaries()
        .filter((each) => each.kind === kind)
        .map(({ id, text }) => {
          const removal = { type: "removeBoundary", boundary: id };
          return {
            text,
            remove:
              game.user.isGM && button({ name: id, label: t("Safety.remove", { text }) }, removal, null),
          };
        }),
    }));
    return {
      face: "paper",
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
    const outcome = await this.send({
      type: "addBoundary",
      kind: new FormData(form).get("kind"),
      text: input.value,
    });
    this.#adding = false;
    if (outcome.ok) input.value = "";
    else warn(explain(outcome));
  }

  static #onComfort(_event: Event, target: HTMLInputElement): void {
    const key = COMFORTS.find((each) => each === target.name);
    if (key) inBackground(game.settings.set(SYSTEM_ID, key, target.checked));
  }
}
