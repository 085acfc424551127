import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { currentGame, currentNight, readLog, type NightActor } from "../../night/current.ts";
import { undoButton } from "../../night/events.ts";
import type { BoardPanels, Viewer } from "../../night/game.ts";
import { allFeatures, gameNamed } from "../../night/registry.ts";
import { currentViewer } from "../../night/viewer.ts";
import { labelled, plainButton, type Button } from "../../ui/buttons.ts";
import { SHEET_OPTIONS } from "../../ui/sheet-parts.ts";
import { partsIn, template } from "../../ui/templates.ts";
import { LiveActorSheet, type Parts, type WindowView } from "../../ui/windows.ts";
import { extrasView, type ExtrasView } from "./extras.ts";
import { logEntries, type LogView } from "./log.ts";
import { pastParts, type PastView } from "./past.ts";

interface BoardParts extends BoardPanels {
  pages: { pages: Button[] };
  extras: ExtrasView;
  reel: { ending: boolean; buttons: Button[] };
  past: PastView;
  log: LogView;
}

const PANEL = { template: template("board/panel") };

const PUBLIC_WIDTH = 840;

/** The first is the cast's. */
let page = 0;

export function turnBoardTo(action: { page: number }): void {
  ({ page } = action);
  requestRedraw();
}

/** What begins and ends a night. */
function reelButtons(viewer: Viewer, ending: boolean): Button[] {
  return [
    viewer.button({ ...labelled("rollCredits", "night"), primary: ending }, { type: "rollCredits" }),
    viewer.button(labelled("sequel", "comeback"), { type: "sequel", film: viewer.state.night.film }),
    viewer.button(labelled("series", "story"), { type: "openSeries" }),
    viewer.button(labelled("newNight", "undo"), { type: "startNight" }),
    viewer.button(labelled("welcome", "tape"), { type: "openShelf" }),
    viewer.button(
      { name: "studio", label: t("Studio.mode.film"), icon: "dice" },
      { type: "openStudio", mode: "film" },
    ),
  ];
}

/** Players see the cast and the public part of the log. A past Night shows how it ended. */
export class NightSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["sth-night"],
    position: { width: 940, height: "auto" },
  };

  static override PARTS = {
    head: PANEL,
    ...partsIn("board", ["pages"]),
    cast: PANEL,
    ...partsIn("board", ["extras", "reel", "past", "log"]),
  };

  /** The actor's own name was saved in the language of whoever made it. */
  override get title(): string {
    return this.actor === currentNight() ? t("Night.name") : super.title;
  }

  protected view(): WindowView<BoardParts> {
    const night = this.actor as NightActor;
    const past = night !== currentNight();
    const directing = game.user.isGM && !past;
    const log = (): LogView => ({
      entries: logEntries(readLog()).reverse(),
      undo: directing && undoButton(),
    });
    return {
      palette: gameNamed(night.system.game).palettes.gm,
      parts: past ? pastParts(night) : { ...this.#currentParts(), log: log() },
      ...(!directing && { width: PUBLIC_WIDTH }),
    };
  }

  #currentParts(): Parts<BoardParts> {
    const viewer = currentViewer();
    const { head, cast } = currentGame().board(viewer);
    const pages = [
      { title: t("Night.cast"), panel: cast },
      ...allFeatures().flatMap((each) => each.boardPage?.(viewer) ?? []),
    ];
    const open = Math.max(
      0,
      pages.findIndex((each) => each === pages.at(page)),
    );
    const tabs = pages.map(({ title }, index) =>
      plainButton(
        { name: `page-${index}`, label: title, pressed: String(index === open) },
        { type: "turnBoardTo", page: index },
      ),
    );
    const panels = {
      head,
      cast: pages[open]?.panel ?? cast,
      pages: pages.length > 1 ? { pages: tabs } : null,
    };
    if (!viewer.sender.isGM) return panels;
    const { ending } = viewer.gmChoices();
    return {
      ...panels,
      extras: open === 0 ? extrasView(viewer) : null,
      reel: { ending, buttons: reelButtons(viewer, ending) },
    };
  }
}
