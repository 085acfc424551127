import { setAct } from "../outline/acts.ts";
import { strikeBeat } from "../outline/beats.ts";
import { PROGRESS_RULES } from "../outline/progress.ts";
import type { Scare } from "../scene/effects.ts";
import { findBody, hideBody, isUnfound, uncoverBody } from "../scene/off-screen.ts";
import { endEffect, liftHauntings, restoreScene } from "../scene/restore.ts";
import { reveal, revealByMove } from "../scene/reveal.ts";
import { sendTo } from "../scene/travel.ts";
import {
  castOf,
  claimRole,
  findCharacter,
  involvedIn,
  requireGM,
  requireUnheld,
  seat,
} from "../shared/cast.ts";
import { endings } from "../shared/ending.ts";
import { copyNight, nextFilm } from "../shared/film.ts";
import { attempt, own, parse, refuse, type Decision, type Rules, type Sender } from "../shared/rules.ts";
import { breakAway, endChases, push, requireInStory, situation, threaten } from "./chases.ts";
import { FrightsSchema, type Parsed } from "./commands.ts";
import { scare, SCARES } from "./scares.ts";
import {
  frightsFacts,
  isOut,
  tonightsMonsters,
  type Dice,
  type FrightsEvent,
  type FrightsState,
  type FrightsTurn,
  type Player,
} from "./state.ts";

type Rule<C extends Parsed = Parsed> = (turn: FrightsTurn, command: C) => void;

function refill(pools: Dice[]): void {
  for (const pool of pools) pool.value = pool.max;
}

function refillMonsters({ monsters }: FrightsState): void {
  refill(Object.values(monsters).flatMap(({ monstrous, shelved }) => (shelved ? [] : monstrous)));
}

function beginNight(turn: FrightsTurn, cast: string[] | null | undefined): void {
  const { state } = turn;
  liftHauntings(turn);
  endChases(turn, () => true);
  // The table knows its monsters still, and so do the cards of the film that has ended.
  state.night = { ...nextFilm(turn.id, state.night, cast), chases: [], revealed: state.night.revealed };
  for (const player of castOf(state)) {
    refill(Object.values(player.pools));
    player.out = false;
  }
  refillMonsters(state);
}

/** One character's or monster's, or else the whole cast's. */
function restorePools({ state, sender, events }: FrightsTurn, { actor }: Parsed<"restorePools">): void {
  requireGM(sender);
  const one = actor ? (own(state.monsters, actor) ?? findCharacter(state, actor)) : undefined;
  const pools = (one ? [one] : castOf(state)).flatMap((each) =>
    "monstrous" in each ? [each.monstrous] : Object.values(each.pools),
  );
  if (pools.every(({ value, max }) => value === max)) refuse("poolsFull");
  refill(pools);
  events.push({
    type: "note",
    note: one ? "poolsRestored" : "castRestored",
    actor: one?.id ?? null,
    name: one?.name ?? "",
  });
}

/** The Author narrates a character's fate. This records it, for the credits. */
function writeOut(turn: FrightsTurn, { actor, out, fate, offScreen }: Parsed<"writeOut">): void {
  requireGM(turn.sender);
  const player = findCharacter(turn.state, actor);
  if (player.out === out) refuse("stale");
  const { name } = player;
  if (out && offScreen) hideBody(turn, player);
  else if (isUnfound(turn.state, actor, isOut)) uncoverBody(turn, player, "spared", isOut);
  else {
    turn.state.night.milestones.push({
      kind: out ? "death" : "comeback",
      actor,
      name,
      cause: fate,
      lastWords: "",
    });
    turn.events.push({ type: "note", note: out ? "writtenOut" : "writtenIn", actor, name });
  }
  player.out = out;
  endChases(turn, (chase) => chase.actor === actor);
}

function freeMove(turn: FrightsTurn, command: Parsed<"freeMove">): void {
  const event = scare(turn, command);
  const { map }: Scare = SCARES[event.move];
  turn.events.push(event);
  if (!event.players) revealByMove(turn, map, event.edits);
}

/** A room's scare is a situation, set by the monster that it calls for or else by the chief one. */
function playBeat(turn: FrightsTurn, command: Parsed<"playBeat">): void {
  requireGM(turn.sender);
  const { event, check } = strikeBeat(
    turn,
    command,
    castOf(turn.state).filter((each) => !each.out),
  );
  const monsters = tonightsMonsters(turn.state);
  const monster = monsters.find(({ id }) => check === `Actor.${id}`) ?? monsters[0];
  if (event.beat === "temptation" || !monster) turn.events.push(event);
  else threaten(turn, { monster: monster.id, actors: event.actors, narration: event.text });
}

const RULES: { [C in Parsed as C["type"]]: Rule<C> } = {
  ...endings<Player, FrightsTurn>(({ out }) => (out ? "dead" : "present"), beginNight),
  seat(turn, command) {
    if (isUnfound(turn.state, command.actor, isOut)) refuse("unfound");
    seat(turn, command);
    if (!command.seated) endChases(turn, ({ actor }) => actor === command.actor);
  },
  claim: (turn, { actor }) => {
    requireInStory(claimRole(turn, actor));
  },
  newCharacter: (turn, { id }) => void claimRole(turn, id),
  threaten,
  situation,
  push,
  breakAway,
  restorePools,
  writeOut,
  freeMove,
  reveal,
  discover(turn, { actor }) {
    turn.events.push({ type: "note", note: "found", actor, name: findBody(turn, actor, isOut).name });
  },
  ...PROGRESS_RULES,
  setAct(turn, command) {
    if (setAct(turn, command)?.restores) refillMonsters(turn.state);
  },
  playBeat,
  endEffect,
  restoreScene,
  sendTo,
};

function decide(state: FrightsState, input: unknown, sender: Sender): Decision<FrightsState, FrightsEvent> {
  return attempt(() => {
    const command = parse(FrightsSchema, input);
    requireUnheld(state);
    const [night, monsters] = [copyNight(state.night), structuredClone(state.monsters)];
    const characters = structuredClone(involvedIn(state, command));
    const turn: FrightsTurn = {
      id: command.id,
      state: { ...state, night, monsters, characters },
      sender,
      events: [],
    };
    (RULES[command.type] as Rule)(turn, command);
    return {
      ok: true,
      state: { ...turn.state, characters: { ...state.characters, ...characters } },
      events: turn.events,
    };
  });
}

export const frightsRules: Rules<FrightsState, FrightsEvent> = {
  commandTypes: Object.keys(RULES),
  decide,
  facts: frightsFacts,
};
