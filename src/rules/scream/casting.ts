import { castOf, claimRole, findCharacter, inCast } from "../cast.ts";
import { nextFilm } from "../film.ts";
import { requireLiving } from "./characters.ts";
import { closeOffers } from "./escape.ts";
import type { Turn } from "./events.ts";
import { liftHauntings } from "./haunt.ts";
import { reportRoll } from "./rolls.ts";
import { emptyNight, NO_HIT, noConditions, type Character } from "./table.ts";

function refresh(character: Character, hope: number): void {
  character.wounds = 0;
  character.hope = hope;
  character.side = "living";
  character.killed = false;
  character.lastHit = { ...NO_HIT };
  character.usedMoves = [];
  character.conditions = noConditions();
  for (const item of Object.values(character.gear)) item.state = "ready";
}

/** Closes all open business and refreshes the cast: the one given, or else the present one. */
export function beginNight(turn: Turn, cast: string[] | null | undefined): void {
  const { table } = turn;
  liftHauntings(turn);
  closeOffers(turn);
  for (const roll of table.night.rolls) {
    if (roll.status !== "open" && roll.effect !== "pending") continue;
    roll.status = "settled";
    if (roll.effect === "pending") roll.effect = "moot";
    reportRoll(turn, roll, "settled");
  }
  table.night = { ...emptyNight(), ...nextFilm(table.night, cast) };
  for (const character of castOf(table)) refresh(character, table.settings.startingHope);
}

export function claim(turn: Turn, actor: string): void {
  const { table } = turn;
  const joins = !inCast(table, findCharacter(table, actor));
  const character = claimRole(turn, actor);
  requireLiving(character);
  if (joins) character.hope = Math.max(character.hope, table.settings.startingHope);
}
