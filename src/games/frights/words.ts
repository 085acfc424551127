// What happened, in words: for the log, and for the cards.
import { andText, listText, plural, sentences, t } from "../../foundry/i18n.ts";
import { outcomeOf, poolsAfter } from "../../rules/frights/rounds.ts";
import { SCARE_IDS, type ScareEvent } from "../../rules/frights/scares.ts";
import {
  POOLS,
  type Chase,
  type Player,
  type Pool,
  type Round,
  type RoundEvent,
  type ThreatEvent,
} from "../../rules/frights/state.ts";
import { disguised, isRevealedTo } from "./unrevealed.ts";

export function poolName(pool: Pool | "monstrous"): string {
  return t(`Pool.${pool}.name`);
}

export function scareName(move: string): string {
  const id = SCARE_IDS.find((each) => each === move);
  return id ? t(`FreeMove.${id}.name`) : move;
}

export function describeScare({ move, name }: Pick<ScareEvent, "move" | "name">): string {
  return sentences(t(`FreeMove.${move}.text`), name && t("Outcome.story", { name }));
}

export function describeFaring({ out, pools }: Player): string {
  if (out) return t("Frights.out");
  return listText(POOLS.map((pool) => t("Frights.left", { pool: poolName(pool), dice: pools[pool].value })));
}

export function percent(chance: number): string {
  const format = new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 });
  // Rounding must not make the possible look impossible, or certain.
  if (chance > 0 && chance < 0.0005) return `<${format.format(0.001)}`;
  return chance > 0.9995 ? `>${format.format(0.999)}` : format.format(chance);
}

export function roundVerdict({ name, monsterName }: Chase, round: Round): string {
  const { winner } = outcomeOf(round);
  return winner === "nobody"
    ? t("Frights.stalemate")
    : t("Frights.wins", { name: winner === "character" ? name : monsterName });
}

export function roundDamage({ monster }: Chase, round: Round): string {
  const { winner, damage } = outcomeOf(round);
  const pool = poolName(winner === "character" ? "monstrous" : round.pool);
  if (round.character.length === 0) return t(`Frights.unrolled.${winner}`, { pool });
  if (damage === 0) return t("Frights.noDamage");
  if (winner === "character" && !isRevealedTo(monster)) return plural("Frights.hiddenDamage", damage);
  const left = poolsAfter(round);
  const [from, to] = winner === "character" ? [round.monsterHad, left.monster] : [round.had, left.character];
  return plural("Frights.damage", damage, { pool, from, to });
}

export function describeResult(chase: Chase, round: Round): string {
  return t("Frights.result", { verdict: roundVerdict(chase, round), damage: roundDamage(chase, round) });
}

export function describeThreat({ monsterName, targets }: Omit<ThreatEvent, "type">): string {
  return t("Frights.threatens", { monster: monsterName, names: andText(targets.map(({ name }) => name)) });
}

export function describeRound(event: RoundEvent): string {
  const chase = disguised(event.chase);
  const round = chase.rounds.at(-1);
  if (!round) return "";
  const answer = t(chase.rounds.length > 1 ? "Frights.pushes" : "Frights.answers", {
    name: chase.name,
    monster: chase.monsterName,
    pool: poolName(round.pool),
  });
  return sentences(answer, describeResult(chase, round));
}
