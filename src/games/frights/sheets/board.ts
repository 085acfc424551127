// The board, as Frights! fills it.
import { sentences, t } from "../../../foundry/i18n.ts";
import { castRow, titlePanel, type CastRow } from "../../../night/board.ts";
import { filmTitle } from "../../../night/current.ts";
import type { BoardPanels, Panel } from "../../../night/game.ts";
import { bestRolls, chanceToEmpty, suggestMonstrous } from "../../../rules/frights/balance.ts";
import { isOut, POOLS, tonightsMonsters, type Dice } from "../../../rules/frights/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { plainButton, type Button, type Notice } from "../../../ui/buttons.ts";
import type { FrightsViewer } from "../types.ts";
import { percent, poolName } from "../words.ts";

interface PlayersPanel extends Panel {
  headings: string[];
  rows: (CastRow & { out: boolean; pools: (Dice & { label: string })[]; tools: Button[] | undefined })[];

  restore: Button | undefined;
  advice: Notice | undefined;
}

/** How tonight's worst monster would fare against this cast, and the pool that the odds suggest. */
function monstrousAdvice({ state }: FrightsViewer): Notice | undefined {
  const [monster] = tonightsMonsters(state);
  const rolls = bestRolls(
    castOf(state).filter((each) => !isOut(each)),
    state.settings,
  );
  if (!monster || rolls.length === 0) return undefined;
  const [dice, { max }] = [suggestMonstrous(rolls), monster.monstrous];
  const oddsAt = (pool: number): string =>
    t("Frights.advice.odds", {
      dice: pool,
      alone: percent(chanceToEmpty(rolls.slice(0, 1), pool)),
      together: percent(chanceToEmpty(rolls, pool)),
    });
  const label = { name: "suggested", label: t("Frights.advice.use", { dice }) };
  return {
    title: t("Frights.advice.title", { name: monster.name, dice }),
    text: sentences(...[...new Set([max, dice])].map(oddsAt)),
    buttons: max === dice ? [] : [plainButton(label, { type: "setMonstrous", monster: monster.id, dice })],
  };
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
    advice: choices && monstrousAdvice(viewer),
  };
  return { head: titlePanel(filmTitle(state.night), t("Game.frights.name")), cast };
}
