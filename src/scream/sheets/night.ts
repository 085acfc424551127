import { stepsOf } from "../../foundry/journal.ts";
import { t } from "../../foundry/text.ts";
import { LiveActorSheet, openSheet, partsIn, type WindowView } from "../../foundry/windows.ts";
import type { GameEvent } from "../../rules/scream/events.ts";
import { GM_SEAT, owedMoves } from "../../rules/scream/seats.ts";
import { currentNight, type NightActor } from "../play/world.ts";
import { castView } from "../views/board-cast.ts";
import { headView, reelView } from "../views/board-head.ts";
import { logEntries, undoButton } from "../views/board-log.ts";
import { effectsView, queueView } from "../views/board-queue.ts";
import { creditsView } from "../views/credits.ts";
import { wishButton } from "../views/decisions.ts";
import { movesView, owedView } from "../views/horror-moves.ts";
import { Viewer } from "../views/viewer.ts";
import { NOTHING } from "./parts.ts";

const TABS = ["board", "moves"] as const;
const PARTS = ["head", "tabs", "cast", "queue", "effects", "reel", "moves", "past", "log"];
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

  #tab: (typeof TABS)[number] = "board";

  static openMoves(): Promise<unknown> {
    const night = currentNight();
    const sheet: unknown = night?.sheet;
    if (sheet instanceof NightSheet) sheet.#tab = "moves";
    return openSheet(night);
  }

  protected view(): WindowView {
    const viewer = Viewer.now();
    const night = this.actor as NightActor;
    const past = night !== currentNight();
    const directing = viewer.sender.isGM && !past;
    const parts = {
      ...Object.fromEntries(PARTS.map((part) => [part, NOTHING])),
      ...(past ? this.#past(night) : { head: headView(viewer), cast: castView(viewer) }),
      ...(directing && this.#directing(viewer)),
      log: {
        entries: logEntries(viewer, stepsOf<GameEvent>(night.system), past),
        undo: directing && undoButton(),
      },
    };
    return { face: "dark", parts, ...(!directing && { width: PUBLIC_WIDTH }) };
  }

  #past({ id, name, system }: NightActor): Record<string, object> {
    const [credits] = system.credits;
    const watch = game.user.isGM && wishButton("watchCredits", { type: "watchCredits", source: id }, "night");
    return {
      head: { name, past: t(credits ? "Night.past" : "Night.spareNight") },
      past: credits ? { ...creditsView(credits), watch } : NOTHING,
    };
  }

  #directing(viewer: Viewer): Record<string, object> {
    const notices = queueView(viewer);
    const counts = { board: notices.length, moves: owedMoves(viewer.table, GM_SEAT).length };
    const tabs = {
      tabs: TABS.map((id) => ({
        id,
        label: t(`Night.tab.${id}`),
        count: counts[id],
        active: id === this.#tab,
      })),
    };
    if (this.#tab === "board")
      return { tabs, queue: { notices }, effects: effectsView(viewer), reel: reelView(viewer) };
    return {
      tabs,
      cast: NOTHING,
      moves: { owed: owedView(viewer, GM_SEAT), moves: movesView(viewer, GM_SEAT) },
    };
  }

  static #onShowTab(this: NightSheet, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.#tab = TABS.find((tab) => tab === dataset.show) ?? "board";
    this.refresh();
  }
}
