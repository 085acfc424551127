import { liftHauntings } from "../scene/restore.ts";
import { castOf, claimRole, findCharacter, inCast } from "../shared/cast.ts";
import { nextFilm } from "../shared/film.ts";
import { requireLiving } from "./characters.ts";
import { closeOffers } from "./escape.ts";
import type { Turn } from "./events.ts";
import { putOut } from "./gear.ts";
import { reportRoll } from "./rolls.ts";
import { emptyNight, NO_HIT, noConditions, type Character } from "./state.ts";

function refresh(character: Character, hope: number): void {
  character.wounds = 0;
  character.hope = hope;
  character.side = "living";
  character.killed = false;
  character.lastHit = { ...NO_HIT };
  character.usedMoves = [];
  character.conditions = noConditions();
  for (const item of Object.values(character.gear)) {
    item.state = "ready";
    putOut(item);
  }
}

/** Closes all open business and refreshes the cast: the one given, or else the present one. */
export function beginNight(turn: Turn, cast: string[] | null | undefined): void {
  const { state } = turn;
  liftHauntings(turn);
  closeOffers(turn);
  for (const roll of state.night.rolls) {
    if (roll.status !== "open" && roll.effect !== "pending") continue;
    roll.status = "settled";
    if (roll.effect === "pending") roll.effect = "moot";
    reportRoll(turn, roll, "settled");
  }
  state.night = { ...emptyNight(), ...nextFilm(turn.id, state.night, cast) };
  for (const character of castOf(state)) refresh(character, state.settings.startingHope);
}

export function claim(turn: Turn, actor: string): void {
  const { state } = turn;
  const joins = !inCast(state, findCharacter(state, actor));
  const character = claimRole(turn, actor);
  requireLiving(character);
  if (joins) character.hope = Math.max(character.hope, state.settings.startingHope);
}
