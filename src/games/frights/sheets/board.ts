// The board, as Frights! fills it.
import { t } from "../../../foundry/i18n.ts";
import { castRow, titlePanel, type CastRow } from "../../../night/board.ts";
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

    restore: choices?.restoreCast,
  };
  return { head: titlePanel(filmTitle(state.night), t("Game.frights.name")), cast };
}
