// The story's panel, which the dock and the board share. The GM runs it from tabs; a player has one short page.
import { t } from "../../../foundry/i18n.ts";
import { requestRedraw } from "../../../foundry/redraw.ts";
import { currentNight } from "../../../night/current.ts";
import type { Panel, Viewer } from "../../../night/game.ts";
import { currentOutline } from "../../../night/outline.ts";
import { MAX_JOTTING } from "../../../rules/outline/commands.ts";
import { outlineOf } from "../../../rules/outline/events.ts";
import { plainButton, type Button } from "../../../ui/buttons.ts";
import { lookButton } from "../shown.ts";
import { knownStory } from "../summary.ts";
import { actRows } from "./acts.ts";
import { clockFace, clockRows, clueRows, endingRows, scratchRows } from "./lists.ts";
import { bodiesToFind, peopleRows } from "./people.ts";
import { roomRows } from "./rooms.ts";
import { about, type Row } from "./row.ts";

export interface OutlinePanel extends Panel {
  tabs: Button[];
  tools: Button[];
  rows: Row[];
  empty: string;
  /** The scratch line's limit, if it is in view. */
  jot: number | false;
}

/** A tab with a `section` shows only if the outline has something in it. */
const TABS = {
  act: { rows: actRows },
  rooms: { rows: roomRows, section: "locations" },
  clocks: { rows: clockRows, section: "clocks" },
  clues: { rows: clueRows, section: "clues" },
  endings: { rows: endingRows, section: "endings" },
  people: { rows: peopleRows },
  scratch: { rows: scratchRows },
} as const;

export type Tab = keyof typeof TABS;

let chosen: Tab = "act";

export function turnTo({ tab }: { tab: Tab }): void {
  chosen = tab;
  requestRedraw();
}

export function plainPanel(rows: Row[], empty = ""): OutlinePanel {
  return { partial: "outline", tabs: [], tools: [], rows, empty, jot: false };
}

function tools(): Button[] {
  const notes = game.journal.get(currentNight()?.system.journal ?? "");
  return [
    ...(notes
      ? [plainButton({ name: "notes", label: t("Outline.notes"), icon: "map" }, { type: "openNotes" })]
      : []),
    plainButton({ name: "show", label: t("Show.title"), icon: "read" }, { type: "chooseHandout" }),
    plainButton(
      { name: "edit", label: t(currentOutline() ? "Outline.edit" : "Outline.write"), icon: "edit" },
      { type: "editOutline" },
    ),
  ];
}

export function directorPanel(viewer: Viewer): OutlinePanel {
  const outline = outlineOf(viewer.state);
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => {
    const tab = TABS[name];
    return !("section" in tab) || outline[tab.section].length > 0;
  });
  const open = tabs.includes(chosen) ? chosen : "act";
  return {
    ...plainPanel(
      TABS[open].rows(viewer),
      open === "rooms" || open === "people" ? t(`Outline.empty.${open}`) : "",
    ),
    tabs: tabs.map((tab) =>
      plainButton(
        {
          name: `tab-${tab}`,
          label: t(`Outline.tab.${tab}`),
          pressed: String(tab === open),
          count: tab === "people" ? bodiesToFind(viewer) : 0,
        },
        { type: "turnStoryTo", tab },
      ),
    ),
    tools: tools(),
    jot: open === "scratch" && MAX_JOTTING,
  };
}

export function playerRows(): Row[] {
  const { acts, clocks, clues } = knownStory();
  return [
    ...acts
      .slice(-1)
      .map(({ title }) => ({ heading: true, kicker: t("Outline.kicker.act", { act: acts.length }), title })),
    ...clocks.map((clock) => ({ title: clock.name, clock: clockFace(clock) })),
    ...clues.map(({ id, name, text, handout }) => ({
      title: name,
      text,
      buttons: about(name, [lookButton({ title: name, text, handout, img: "" }, `look-${id}`)]),
    })),
  ];
}
