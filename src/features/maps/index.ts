// Play on the map, in either game: what Moves leave on it, travel between maps, and who sees it.
import { newerWorld } from "../../foundry/format.ts";
import { t } from "../../foundry/i18n.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { setFlicker } from "../../foundry/scene/flicker.ts";
import { recordHauntings } from "../../foundry/scene/haunt-record.ts";
import { logError } from "../../foundry/system.ts";
import { currentGame, currentNight } from "../../night/current.ts";
import type { Feature } from "../../night/game.ts";
import { editMap } from "../../night/haunting.ts";
import { sceneInView } from "../../night/rooms.ts";
import { isDarkSide } from "../../night/viewer.ts";
import { isHeld } from "../../night/x-card.ts";
import type { Haunting } from "../../rules/scene/types.ts";
import { followCast } from "./follow.ts";
import { keepHandsFree, lendSight, watch } from "./onlookers.ts";
import { askWhereTo, describeTravel, knowsOfTravel, moveTravellers } from "./travel.ts";

/** A Move acts on the scene that its player is looking at, unless it names another. */
function inViewedScene<Move extends { scene?: string | null | undefined }>(move: Move): Move {
  return { ...move, scene: move.scene ?? sceneInView()?.id };
}

function hauntings(): Haunting[] {
  return currentNight()?.system.hauntings ?? [];
}

export const maps: Feature = {
  actions: { sendTo: askWhereTo, watch },
  commands: {
    horrorMove: { complete: inViewedScene },
    freeMove: { complete: inViewedScene },
    setAct: { complete: inViewedScene },
  },

  events: {
    // An ending would name a Move.
    stage: {
      describe: ({ ended }) =>
        ended ? t("Log.ended", { move: currentGame().moveName(ended) }) : t("Log.restored"),
      isKnown: isDarkSide,
      show: (event, step) => editMap(event, step, currentGame().horror()),
    },
    offScreen: {
      describe: ({ change, name }) => (change === "found" ? "" : t(`Log.offScreen.${change}`, { name })),
      isKnown: isDarkSide,
      dark: true,
      show: (event, step) => editMap(event, step),
    },
    travel: { describe: describeTravel, isKnown: knowsOfTravel, show: moveTravellers },
  },

  async sync() {
    const state = currentGame().readState(Date.now());
    await lendSight(state).catch(logError);
    if (state.scenes) await recordHauntings(currentNight()?.id ?? "", hauntings(), state.scenes);
  },

  ready() {
    onRedraw(() => {
      setFlicker(isHeld() ? [] : hauntings());
    });
    if (newerWorld()) return;
    followCast();
    keepHandsFree();
  },
};
