// A story to run: acts, clocks, clues, endings, secrets and rooms, from the dock and the board.
import { activeMap } from "../../foundry/active-map.ts";
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { aimMove } from "../../night/aim-move.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { currentNight, filmTitle } from "../../night/current.ts";
import type { Feature } from "../../night/game.ts";
import { currentOutline, OutlineModel } from "../../night/outline.ts";
import { listenEverywhere } from "../../ui/detached.ts";
import { openSheet } from "../../ui/windows.ts";
import { BeatCard } from "./card.ts";
import { storyOnDock } from "./dock.ts";
import { OutlineSheet } from "./editor/sheet.ts";
import { OUTLINE_EVENTS } from "./events.ts";
import { directorPanel, plainPanel, playerRows, turnTo, type Tab } from "./panel/panel.ts";
import { declineTemptation } from "./temptations.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    outline:
      | { type: "turnStoryTo"; tab: Tab }
      | { type: "declineTemptation"; offer: string }
      | { type: "openNotes" }
      | { type: "editOutline" }
      | { type: "useOutline"; outline: string };
  }
}

async function useOutline({ outline }: { outline: string }): Promise<void> {
  await currentNight()?.update({ system: { outline } });
}

async function editOutline(): Promise<void> {
  const night = currentNight();
  if (night && !currentOutline()) {
    const system = { scene: activeMap()?.id ?? "" };
    const made = await Item.implementation.create({ name: filmTitle(night.system), type: "outline", system });
    if (made) await useOutline({ outline: made.id });
  }
  await openSheet(currentOutline());
}

/** On the board the line is inside the sheet's own form, which must not take it. */
function listenToScratchLine(): void {
  const isLine = ({ target }: Event): boolean => (target as Element).matches(".sth-scratch input");
  listenEverywhere("change", (event) => {
    if (isLine(event)) event.stopPropagation();
  });
  listenEverywhere("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !isLine(event)) return;
    event.preventDefault();
    const line = event.target as HTMLInputElement;
    const text = line.value.trim();
    line.value = "";
    if (text) inBackground(sendOrWarn({ type: "jot", text }).then(({ ok }) => ok || (line.value = text)));
  });
}

export const outline: Feature = {
  items: { outline: { model: OutlineModel, sheet: OutlineSheet, holder: null } },
  cards: { beat: BeatCard },
  events: OUTLINE_EVENTS,
  actions: {
    turnStoryTo: turnTo,
    declineTemptation,
    openNotes: () => openSheet(game.journal.get(currentNight()?.system.journal ?? "")),
    editOutline,
    useOutline,
    // It takes the dock's narration and audience, as a Move does.
    playBeat: (command) => aimMove("", command, []),
  },

  addToDock: storyOnDock,
  boardPage(viewer) {
    const panel = viewer.sender.isGM ? directorPanel(viewer) : plainPanel(playerRows());
    return panel.tabs.length + panel.rows.length > 0 ? { title: t("Outline.title"), panel } : undefined;
  },

  init: listenToScratchLine,
};
