import { stepsOf } from "../../referee/stored-log.ts";
import { OnDemand } from "../../foundry/on-demand.ts";
import { NOTHING } from "../../ui/sheet-parts.ts";
import { t } from "../../foundry/i18n.ts";
import { LiveActorSheet, openSheet, partsIn, type WindowView } from "../../ui/windows.ts";
import type { NightEvent } from "../../rules/games.ts";
import type { Tab } from "../../games/scream/views/board.ts";
import { Viewer } from "../../games/scream/views/viewer.ts";
import { creditsView } from "../credits/view.ts";

import { wishButton } from "../../night/orders.ts";
import { currentNight, type NightActor } from "../../night/world.ts";

const PARTS = [
  "head",
  "tabs",
  "cast",
  "players",
  "monsters",
  "queue",
  "effects",
  "reel",
  "moves",
  "past",
  "log",
];
const PUBLIC_WIDTH = 840;

/** The Director's board. Players see the cast and the public part of the log; a past Night shows how it ended. */
export class NightSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-night"],
    position: { width: 1090, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { showTab: NightSheet.#onShowTab },
  };

  static override PARTS = partsIn("night", PARTS);

  protected override readonly views = new OnDemand(() => import("../../night/boards.ts"));

  #tab: Tab = "board";

  static openMoves(): Promise<unknown> {
    const night = currentNight();
    const sheet: unknown = night?.sheet;
    if (sheet instanceof NightSheet) sheet.#tab = "moves";
    return openSheet(night);
  }

  protected view(): WindowView {
    const { frightsBoard, screamBoard, logEntries, undoButton } = this.views.loaded;
    const viewer = Viewer.now();
    const night = this.actor as NightActor;
    const past = night !== currentNight();
    const frights = night.system.game === "frights";
    const directing = viewer.sender.isGM && !past;
    const parts = {
      ...Object.fromEntries(PARTS.map((part) => [part, NOTHING])),
      ...(past ? this.#past(night) : frights ? frightsBoard() : screamBoard(this.#tab)),
      log: {
        entries: logEntries(viewer, stepsOf<NightEvent>(night.system), past),
        undo: directing && undoButton(),
      },
    };
    return { face: frights ? "green" : "dark", parts, ...(!directing && { width: PUBLIC_WIDTH }) };
  }

  #past({ id, name, system }: NightActor): Record<string, object> {
    const [credits] = system.credits;
    const watch = game.user.isGM && wishButton("watchCredits", { type: "watchCredits", source: id }, "night");
    return {
      head: { name, past: t(credits ? "Night.past" : "Night.spareNight") },
      past: credits ? { ...creditsView(credits), watch } : NOTHING,
    };
  }

  static #onShowTab(this: NightSheet, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.#tab = this.views.loaded.TABS.find((tab) => tab === dataset.show) ?? "board";
    this.refresh();
  }
}
