import { refuse, type Sender } from "../game.ts";
import { findCharacter, playerOf, requireGM, requireLiving } from "./characters.ts";
import type { CommandOf } from "./commands.ts";
import { closeOffers } from "./escape.ts";
import type { Turn } from "./events.ts";
import { liftHauntings } from "./haunt.ts";
import { reportRoll } from "./rolls.ts";
import { castOf, inCast } from "./seats.ts";
import { emptyNight, NO_HIT, noConditions, type Character, type Table } from "./table.ts";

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

export function startNight(turn: Turn, { cast }: CommandOf<"startNight">): void {
  requireGM(turn.sender);
  for (const id of cast ?? []) findCharacter(turn.table, id);
  turn.events.push({ type: "note", note: "night", actor: null, name: "" });
  beginNight(turn, cast);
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
  const casting = cast ? { cast: [...new Set(cast)], openCasting: false } : table.night;
  table.night = {
    ...emptyNight(),
    title: table.night.title,
    cast: casting.cast,
    openCasting: casting.openCasting,
  };
  for (const character of castOf(table)) refresh(character, table.settings.startingHope);
}

export function seat(turn: Turn, { actor, seated }: CommandOf<"seat">): void {
  const { table } = turn;
  requireGM(turn.sender);
  const character = findCharacter(table, actor);
  if (inCast(table, character) === seated) refuse("stale");

  if (seated) table.night.cast.push(actor);
  else {
    const cast = castOf(table).map(({ id }) => id);
    table.night.cast = cast.filter((id) => id !== actor);
    // Open casting would seat a player's Character again at once.
    table.night.openCasting &&= playerOf(character) === null;
  }
  turn.events.push({ type: "note", note: seated ? "seat" : "unseat", actor, name: character.name });
}

export function requireUncast(table: Table, sender: Sender): void {
  if (sender.isGM) refuse("playersOnly");
  const held = castOf(table).find(({ owners }) => owners.includes(sender.id));
  if (held) refuse("alreadyCast", { name: held.name });
}

export function claim(turn: Turn, actor: string): void {
  const { table, sender } = turn;
  requireUncast(table, sender);
  const character = findCharacter(table, actor);
  if (playerOf(character) !== null) refuse("taken", { name: character.name });
  if (!character.available) refuse("notOffered");
  requireLiving(character);

  if (!inCast(table, character)) {
    table.night.cast.push(actor);
    character.hope = Math.max(character.hope, table.settings.startingHope);
  }
  character.owners = [sender.id];
  turn.events.push({ type: "note", note: "claim", actor, name: character.name });
}
