// The board, as Frights! fills it.
import { t } from "../../../foundry/i18n.ts";
import {
  castRow,
  extrasOf,
  memberView,
  titlePanel,
  type CastRow,
  type Extra,
  type MemberView,
} from "../../../night/board.ts";
import { filmTitle } from "../../../night/current.ts";
import type { BoardPanels, Panel } from "../../../night/game.ts";
import { POOLS, type Dice } from "../../../rules/frights/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import type { Button } from "../../../ui/buttons.ts";
import type { FrightsViewer } from "../types.ts";
import { poolName } from "../words.ts";

interface PlayersPanel extends Panel {
  headings: string[];
  rows: (CastRow & { out: boolean; pools: (Dice & { label: string })[]; tools: Button[] | undefined })[];
  extras: Extra[];
  restore: Button | undefined;
}

export function frightsBoard(viewer: FrightsViewer): BoardPanels {
  const { state } = viewer;
  const choices = viewer.sender.isGM ? viewer.gmChoices() : undefined;
  const cast: PlayersPanel = {
    partial: "board-players",
    headings: POOLS.map(poolName),
    rows: castOf(state).map((player) => ({
      ...castRow(viewer, player),
      out: player.out,
      pools: POOLS.map((pool) => ({ ...player.pools[pool], label: poolName(pool) })),
      tools: choices?.cast[player.id],
    })),
    extras: extrasOf(viewer),
    restore: choices?.restoreCast,
  };
  const shown = {
    head: titlePanel(filmTitle(state.night), t("Game.frights.name")),
    cast,
    idle: t("Frights.noQueue"),
  };
  if (!choices) return shown;

  // Another scenario's monsters are offered only when this night has none of its own.
  const all = Object.values(state.monsters);
  const monsters = all
    .filter(({ shelved }) => !shelved || all.every((each) => each.shelved))
    .map((monster) => ({
      ...memberView(viewer, monster, t("Track.of", { label: poolName("monstrous"), ...monster.monstrous })),
      ...choices.monsters[monster.id],
    }));
  const threats: Panel & { monsters: MemberView[] } = { partial: "board-monsters", monsters };
  return { ...shown, threats };
}
