import { t } from "../../foundry/i18n.ts";
import { isOnScene } from "../../foundry/scene/tokens.ts";
import { currentGame, currentNight, readLog, type NightActor } from "../../night/current.ts";
import { undoButton } from "../../night/events.ts";
import type { Panel, Viewer } from "../../night/game.ts";
import { gameNamed } from "../../night/registry.ts";
import { currentViewer, presentCast } from "../../night/viewer.ts";
import { labelled, type Button, type Notice } from "../../ui/buttons.ts";
import { SHEET_OPTIONS } from "../../ui/sheet-parts.ts";
import { partsIn, template } from "../../ui/templates.ts";
import { LiveActorSheet, openSheet, type Parts, type WindowView } from "../../ui/windows.ts";
import { logEntries, type LogView } from "./log.ts";
import { pastParts, type PastView } from "./past.ts";

interface BoardParts extends Record<"head" | "cast" | "threats" | "effects" | "page", Panel | undefined> {
  tabs: { tabs: { id: string; label: string; count: number; active: boolean }[] };
  queue: { notices: Notice[]; empty: string };
  reel: { ending: boolean; buttons: Button[] };
  past: PastView;
  log: LogView;
}

const PANEL = { template: template("board/panel") };
const FIRST_PAGE = "board";
const PUBLIC_WIDTH = 840;

/** What begins and ends a night. */
function reelButtons(viewer: Viewer, ending: boolean): Button[] {
  const scene = game.scenes.viewed;
  const offMap = scene && presentCast().some((each) => !isOnScene(each, scene));
  return [
    viewer.button({ ...labelled("rollCredits", "night"), primary: ending }, { type: "rollCredits" }),
    viewer.button(labelled("sequel", "comeback"), { type: "sequel", film: viewer.state.night.film }),
    viewer.button(labelled("newNight", "undo"), { type: "startNight" }),
    viewer.button(labelled("welcome", "tape"), { type: "openShelf" }),
    viewer.button(labelled("pitch", "dice"), { type: "pitch" }),
    ...(offMap ? [viewer.button(labelled("placeCast", "alone"), { type: "placeCast" })] : []),
  ];
}

/** Players see the cast and the public part of the log. A past Night shows how it ended. */
export class NightSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["sth-night"],
    position: { width: 1090, height: "auto" },
    actions: { showTab: NightSheet.#onShowTab },
  };

  static override PARTS = {
    head: PANEL,
    ...partsIn("board", ["tabs"]),
    cast: PANEL,
    threats: PANEL,
    ...partsIn("board", ["queue"]),
    effects: PANEL,
    ...partsIn("board", ["reel"]),
    page: PANEL,
    ...partsIn("board", ["past", "log"]),
  };

  #page = FIRST_PAGE;

  static open(page?: string): Promise<void> {
    const night = currentNight();
    const sheet: unknown = night?.sheet;
    if (page && sheet instanceof NightSheet) sheet.#page = page;
    return openSheet(night);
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
    const { head, cast, threats, effects, page, idle } = currentGame().board(viewer);
    if (!viewer.sender.isGM) return { head, cast };

    const { waiting, ending } = viewer.gmChoices();
    const turned = page?.name === this.#page;
    const first = { id: FIRST_PAGE, label: t("Night.tab.board"), count: waiting.length, active: !turned };
    const tabs = page
      ? { tabs: [first, { id: page.name, label: page.label, count: page.count, active: turned }] }
      : null;
    if (turned) return { head, tabs, page: page.panel };
    const reel = { ending, buttons: reelButtons(viewer, ending) };
    return { head, tabs, cast, threats, queue: { notices: waiting, empty: idle }, effects, reel };
  }

  static #onShowTab(this: NightSheet, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.#page = dataset.show ?? FIRST_PAGE;
    this.refresh();
  }
}
