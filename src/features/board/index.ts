// The Director's board, which is the Night's sheet.
import { fullKey, t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { confirmation, draftOf } from "../../night/commands.ts";
import { currentGame, currentNight } from "../../night/current.ts";
import type { Command, Feature } from "../../night/game.ts";
import { NightModel } from "../../night/model.ts";
import { allGames } from "../../night/registry.ts";
import { currentViewer } from "../../night/viewer.ts";
import { own } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { ask } from "../../ui/prompt.ts";
import { openSheet } from "../../ui/windows.ts";
import { listExtras } from "./extras.ts";
import { NightSheet, turnBoardTo } from "./sheet.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    board: { type: "openBoard" } | { type: "listExtras" } | { type: "turnBoardTo"; page: number };
  }
}

function confirmNewNight(): Promise<void> {
  const rows = allGames().map(({ id }) => {
    const words = { label: t(`Game.${id}.name`), note: t(`Game.${id}.note`) };
    return { options: [{ group: "game", ...words, patch: { game: id }, checked: id === currentGame().id }] };
  });
  return ask({
    ...confirmation("newNight"),
    sections: [{ legend: t("Game.which"), rows }],
    draft: draftOf({ type: "startNight" }),
  });
}

function confirmSeating(command: Command<"seat">): Promise<void> {
  const [viewer, played] = [currentViewer(), currentGame()];
  const change = command.seated ? "seat" : "unseat";
  return ask({
    key: `seat-${command.actor}`,
    palette: played.palettes.gm,
    title: t(`Night.${change}`, { name: own(viewer.state.characters, command.actor)?.name ?? "" }),
    intro: played.describeSeating?.(viewer, command) ?? "",
    confirm: t(`Seating.${change}`),
    draft: draftOf(command),
  });
}

function openBoard(): true {
  inBackground(openSheet(currentNight()));
  return true;
}

export const board: Feature = {
  actors: { night: { model: NightModel, sheet: NightSheet } },
  actions: {
    openBoard: () => openSheet(currentNight()),
    startNight: confirmNewNight,
    seat: confirmSeating,
    turnBoardTo,
    listExtras,
  },

  init() {
    const name = fullKey("Night.board");
    game.keybindings.register(SYSTEM_ID, "board", { name, editable: [{ key: "KeyN" }], onDown: openBoard });
    Hooks.on("getSceneControlButtons", ({ tokens }) => {
      if (!tokens) return;
      tokens.tools.screamBoard = {
        name: "screamBoard",
        title: name,
        icon: "fa-solid fa-clapperboard",
        order: Object.keys(tokens.tools).length + 1,
        button: true,
        visible: true,
        onChange: openBoard,
      };
    });
  },
};
