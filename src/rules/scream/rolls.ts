import { mayPlay, ownCharacter, requireGM } from "../shared/cast.ts";
import { isShownTo, own, refuse, type Sender } from "../shared/rules.ts";
import { requireLiving, requireStanding } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { RollEvent, Turn } from "./events.ts";
import { pay, requirePayable } from "./hope-costs.ts";
import { helpsAnother, type RollBoost } from "./hope.ts";
import { checkAim, landEffect } from "./roll-effects.ts";
import { canReachClean, isClean } from "./roll-total.ts";
import { horrorSeats, owedMoves } from "./seats.ts";
import { NO_HIT, type Character, type ScreamState, type SkillRoll } from "./state.ts";

export function openRolls(state: ScreamState): SkillRoll[] {
  return state.night.rolls.filter(({ status }) => status === "open");
}

/** The event keeps the roll itself, so it ends up showing how the whole command left it. */
export function reportRoll({ events }: Turn, roll: SkillRoll, change: RollEvent["change"]): void {
  const reported = events.some((event) => event.type === "roll" && event.roll.id === roll.id);
  if (!reported) events.push({ type: "roll", change, roll });
}

function findOpenRoll(state: ScreamState, id: string): SkillRoll {
  return openRolls(state).find((roll) => roll.id === id) ?? refuse("rollClosed");
}

function settle(turn: Turn, roll: SkillRoll): void {
  roll.status = "settled";
  reportRoll(turn, roll, "settled");
  if (isClean(roll)) return;
  const { id, name, skill, audience } = roll;
  for (const seat of horrorSeats(turn.state)) {
    turn.state.night.owed.push({ id: `${id}-${seat.id}`, seat: seat.id, roll: id, name, skill, audience });
  }
}

export function makeRoll(turn: Turn, command: Parsed<"roll">): void {
  const { state } = turn;
  const { id, actor, skill, dice, audience, blind, target = null, gear = null } = command;
  const roller = ownCharacter(state, actor, turn.sender);
  requireStanding(roller);
  if (state.night.rolls.some((roll) => roll.id === id)) refuse("stale");
  if (gear !== null && target === null) refuse("needsTarget");
  const aimedAt = target === null ? null : checkAim(state, { actor, skill, target, gear });

  const roll: SkillRoll = {
    id,
    actor,
    name: roller.name,
    skill,
    dice,
    modifier: roller.skills[skill] ?? 0,
    boosts: [],
    audience,
    blind,
    target,
    targetName: aimedAt?.name ?? "",
    gear,
    gearName: aimedAt?.gear[gear ?? ""]?.name ?? "",
    status: "open",
    effect: aimedAt ? "pending" : "none",
    answered: false,
  };
  state.night.rolls.push(roll);
  reportRoll(turn, roll, "rolled");
  roller.lastHit = { ...NO_HIT };
  state.night.asks = state.night.asks.filter((ask) => ask.actor !== actor || ask.skill !== skill);
}

export function mayAccept(state: ScreamState, roll: SkillRoll, sender: Sender): boolean {
  const roller = own(state.characters, roll.actor);
  return sender.isGM || (!roll.blind && roller !== undefined && mayPlay(roller, sender));
}

export function acceptRoll(turn: Turn, command: Parsed<"acceptRoll">): void {
  const roll = findOpenRoll(turn.state, command.roll);
  if (!mayAccept(turn.state, roll, turn.sender))
    refuse(roll.blind ? "blind" : "notYours", { name: roll.name });
  settle(turn, roll);
}

export function revealRoll(turn: Turn, command: Parsed<"revealRoll">): void {
  const roll = findOpenRoll(turn.state, command.roll);
  if (roll.blind) requireGM(turn.sender);
  else ownCharacter(turn.state, roll.actor, turn.sender);
  if (roll.audience.length === 0 && !roll.blind) refuse("stale");
  roll.audience = [];
  roll.blind = false;
  reportRoll(turn, roll, "revealed");
}

/** The open rolls that `sender` can see and `character` could lift with this move, newest first. */
export function boostableRolls(
  state: ScreamState,
  character: Character,
  move: RollBoost,
  sender: Sender,
): SkillRoll[] {
  return openRolls(state)
    .filter((roll) => (roll.actor === character.id) !== helpsAnother(move))
    .filter((roll) => !roll.blind && isShownTo(roll, sender.id))
    .reverse();
}

export function boostRoll(turn: Turn, character: Character, move: RollBoost, rollId: string | null): void {
  const { state, sender } = turn;
  const helping = helpsAnother(move);
  requireLiving(character);
  requirePayable(state, character, move);

  const roll = boostableRolls(state, character, move, sender).find(({ id }) => id === (rollId ?? id));
  if (!roll) {
    if (rollId === null) refuse(helping ? "nobodyToHelp" : "noOpenRoll");
    const named = findOpenRoll(state, rollId);
    if (named.blind) refuse("blind");
    // The same answer as for a settled roll, since being open would betray a low total.
    if (!isShownTo(named, sender.id)) refuse("rollClosed");
    refuse(helping ? "notOnSelf" : "notYourRoll");
  }
  pay(character, move);
  roll.boosts.push({ move, actor: character.id, name: character.name });
  reportRoll(turn, roll, "boosted");
}

/** Its skill can be changed until a Move has answered it, or it has wounded or healed someone. */
export function mayChange(state: ScreamState, { answered, effect, actor }: SkillRoll): boolean {
  return !answered && effect !== "landed" && own(state.characters, actor)?.side === "living";
}

/** Follows every command: settles what HOPE can no longer change, and lands what nothing can still stop. */
export function advanceRolls(turn: Turn): void {
  const { state } = turn;
  state.night.owed = owedMoves(state);
  const isLatest = (roll: SkillRoll): boolean =>
    state.night.rolls.findLast(({ actor }) => actor === roll.actor) === roll;
  for (const roll of openRolls(state)) {
    if (!roll.blind && (!isLatest(roll) || isClean(roll) || !canReachClean(state, roll))) settle(turn, roll);
  }
  const isAwaited = ({ id, status }: SkillRoll): boolean =>
    status === "open" || state.night.owed.some((owed) => owed.roll === id);
  for (const roll of state.night.rolls) {
    if (roll.effect !== "pending" || isAwaited(roll)) continue;
    roll.effect = landEffect(state, roll);
    reportRoll(turn, roll, "resolved");
  }
  state.night.rolls = state.night.rolls.filter(
    (roll) => isAwaited(roll) || (isLatest(roll) && mayChange(state, roll)),
  );
}
