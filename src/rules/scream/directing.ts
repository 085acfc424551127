// What the GM does from the board.
import { findCharacter, requireGM } from "../shared/cast.ts";
import { own, refuse } from "../shared/rules.ts";
import { isDying, requireStanding } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { Turn } from "./events.ts";
import { MAX_HOPE } from "./hope.ts";
import { mayChange, reportRoll } from "./rolls.ts";
import { inPlay } from "./seats.ts";
import type { Skill } from "./skills.ts";
import { MAX_WOUNDS, NO_HIT, type Ask, type Character, type ScreamState } from "./state.ts";

/** The requests that can still be answered. */
export function openAsks({ night, characters }: ScreamState): Ask[] {
  return night.asks.filter(({ actor }) => own(characters, actor)?.side === "living");
}

export function askRoll(turn: Turn, { actors, skill }: Parsed<"askRoll">): void {
  const { state } = turn;
  requireGM(turn.sender);
  const named = actors && [...new Set(actors)].map((id) => findCharacter(state, id));
  const asked = named ?? inPlay(state).filter((each) => !isDying(each));
  asked.forEach(requireStanding);
  if (asked.length === 0) refuse("nobodyToAsk");
  askOf(turn, asked, skill);
}

/** It takes the place of whatever they were asked before. */
export function askOf(turn: Turn, asked: Character[], skill: Skill): void {
  const { state } = turn;

  const others = openAsks(state).filter(({ actor }) => !asked.some(({ id }) => id === actor));
  state.night.asks = [...others, ...asked.map(({ id: actor }) => ({ id: turn.id, actor, skill }))];
  turn.events.push({
    type: "ask",
    ask: turn.id,
    skill,
    asked: asked.map(({ id: actor, name }) => ({ actor, name })),
  });
}

export function dropAsk(turn: Turn, { ask }: Parsed<"dropAsk">): void {
  const { night } = turn.state;
  requireGM(turn.sender);
  if (!night.asks.some(({ id }) => id === ask)) refuse("stale");
  night.asks = night.asks.filter(({ id }) => id !== ask);
  turn.events.push({ type: "note", note: "askDropped", actor: null, name: "" });
}

export function adjust(turn: Turn, { actor, resource, by }: Parsed<"adjust">): void {
  requireGM(turn.sender);
  const character = findCharacter(turn.state, actor);
  const value = character[resource] + by;
  const max = resource === "hope" ? MAX_HOPE : MAX_WOUNDS;
  if (value < 0 || value > max) refuse("outOfRange", { max });
  character[resource] = value;
  if (resource === "wounds" && by > 0) character.lastHit = { ...NO_HIT };
  turn.events.push({
    type: "note",
    note: `${resource}${by > 0 ? "Up" : "Down"}`,
    actor,
    name: character.name,
  });
}

/** Keeps the dice and the HOPE spent. The roll is judged afresh, so its Moves must all still be owed. */
export function changeSkill(turn: Turn, command: Parsed<"changeSkill">): void {
  const { state } = turn;
  requireGM(turn.sender);
  const roll = state.night.rolls.find(({ id }) => id === command.roll) ?? refuse("rollClosed");
  if (roll.answered) refuse("rollAnswered");
  if (!mayChange(state, roll)) refuse("rollClosed");
  if (roll.skill === command.skill) refuse("sameSkill");
  const modifier = findCharacter(state, roll.actor).skills[command.skill] ?? 0;
  const unaimed = { target: null, targetName: "", gear: null, gearName: "", effect: "none" };
  Object.assign(roll, { skill: command.skill, modifier, status: "open", ...unaimed });
  state.night.owed = state.night.owed.filter((owed) => owed.roll !== roll.id);
  state.night.asks = state.night.asks.filter((ask) => ask.actor !== roll.actor || ask.skill !== roll.skill);
  reportRoll(turn, roll, "changed");
}
