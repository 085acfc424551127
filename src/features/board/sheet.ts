import { t } from "../../foundry/i18n.ts";
import { isOnScene } from "../../foundry/scene/tokens.ts";
import { titlePanel } from "../../night/board.ts";
import { creditsView, type CreditsView } from "../../night/credits.ts";
import { currentGame, currentNight, type NightActor } from "../../night/current.ts";
import { eventHandler, linesOf, undoButton } from "../../night/events.ts";
import type { NightEvent, Panel, Viewer } from "../../night/game.ts";
import { gameNamed } from "../../night/registry.ts";
import { currentViewer, presentCast } from "../../night/viewer.ts";
import type { Step } from "../../referee/steps.ts";
import { stepsOf } from "../../referee/stored-log.ts";
import { labelled, type Button, type Notice } from "../../ui/buttons.ts";
import { SHEET_OPTIONS } from "../../ui/sheet-parts.ts";
import { partsIn, template } from "../../ui/templates.ts";
import { LiveActorSheet, openSheet, type Parts, type WindowView } from "../../ui/windows.ts";

interface LogEntry {
  undone: boolean;
  dark: boolean;
  lines: string[];
}

interface BoardParts extends Record<"head" | "cast" | "threats" | "effects" | "page", Panel | undefined> {
  tabs: { tabs: { id: string; label: string; count: number; active: boolean }[] };
  queue: { notices: Notice[]; empty: string };
  reel: { ending: boolean; buttons: Button[] };
  past: CreditsView & { watch: Button | false };
  log: { entries: LogEntry[]; undo: Button | false };
}

const PANEL = { template: template("board/panel") };
const FIRST_PAGE = "board";
const PUBLIC_WIDTH = 840;

/** Newest first, back to where this night began. A past Night's log ends with the step that closed it. */
function logEntries(log: Step<NightEvent>[], past: boolean): LogEntry[] {
  const undone = new Set(log.map(({ undoes }) => undoes));
  const steps = log.slice(0, past ? -1 : undefined).filter(({ undoes }) => undoes === null);
  const begins = ({ id, events: [first] }: Step<NightEvent>): boolean =>
    !undone.has(id) && (first?.type === "sequel" || (first?.type === "note" && first.note === "night"));
  return steps
    .slice(Math.max(0, steps.findLastIndex(begins)))
    .map((step) => ({
      undone: undone.has(step.id),
      dark: step.events.some((event) => eventHandler(event).dark),
      lines: linesOf(step),
    }))
    .filter(({ lines }) => lines.length > 0)
    .reverse();
}

/** What begins and ends a night. */
function reelButtons(viewer: Viewer, ending: boolean): Button[] {
  const scene = game.scenes.viewed;
  const offMap = scene && presentCast().some((each) => !isOnScene(each, scene));
  return [
    viewer.button({ ...labelled("rollCredits", "night"), primary: ending }, { type: "rollCredits" }),
    viewer.button(labelled("sequel", "comeback"), { type: "sequel" }),
    viewer.button(labelled("newNight", "undo"), { type: "startNight" }),
    viewer.button(labelled("welcome", "tape"), { type: "openShelf" }),
    viewer.button(labelled("pitch", "dice"), { type: "pitch" }),
    ...(offMap ? [viewer.button(labelled("placeCast", "alone"), { type: "placeCast" })] : []),
  ];
}

function pastParts({ id, name, system }: NightActor): Parts<BoardParts> {
  const [ended] = system.credits;
  const watch =
    game.user.isGM &&
    currentViewer().button(labelled("watchCredits", "night"), { type: "watchCredits", source: id });
  return {
    head: titlePanel(name, t(ended ? "Night.past" : "Night.spareNight")),
    past: ended ? { ...creditsView(ended), watch } : null,
  };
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
    const log = { entries: logEntries(stepsOf(night.system), past), undo: directing && undoButton() };
    return {
      palette: gameNamed(night.system.game).palettes.gm,
      parts: { ...(past ? pastParts(night) : this.#currentParts()), log },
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
