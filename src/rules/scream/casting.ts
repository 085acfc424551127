import { liftHauntings } from "../scene/restore.ts";
import { castOf, claimRole, findCharacter, inCast } from "../shared/cast.ts";
import type { Kept } from "../shared/ending.ts";
import { nextFilm } from "../shared/film.ts";
import { requireLiving } from "./characters.ts";
import { closeOffers } from "./escape.ts";
import type { Turn } from "./events.ts";
import { putOut } from "./gear.ts";
import { MAX_HOPE } from "./hope.ts";
import { CONDITIONS } from "./moves.ts";
import { reportRoll } from "./rolls.ts";
import { type Character, emptyNight, NO_HIT } from "./state.ts";

/** With `scars`, what was permanent stays so. */
function refresh(character: Character, hope: number, scars: boolean): void {
  character.wounds = 0;
  character.hope = hope;
  character.side = "living";
  character.killed = false;
  character.lastHit = { ...NO_HIT };
  character.usedMoves = [];
  for (const condition of CONDITIONS)
    if (!scars || character.conditions[condition] !== "permanent") character.conditions[condition] = "none";
  for (const item of Object.values(character.gear)) {
    if (!scars || item.state !== "ruined") item.state = "ready";
    putOut(item);
  }
}

/** Closes all open business and refreshes the cast: the one given, or else the present one. */
export function beginNight(turn: Turn, cast: string[] | null | undefined, kept?: Kept): void {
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
  const hope = Math.min(state.settings.startingHope + (kept?.seasoned ? 1 : 0), MAX_HOPE);
  for (const character of castOf(state)) refresh(character, hope, kept?.scars ?? false);
}

export function claim(turn: Turn, actor: string): void {
  const { state } = turn;
  const joins = !inCast(state, findCharacter(state, actor));
  const character = claimRole(turn, actor);
  requireLiving(character);
  if (joins) character.hope = Math.max(character.hope, state.settings.startingHope);
}
