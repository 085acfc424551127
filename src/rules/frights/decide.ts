import { endEffect, liftHauntings, restoreScene } from "../scene/restore.ts";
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
import { scare } from "./scares.ts";
import {
  frightsFacts,
  tonightsMonsters,
  type Dice,
  type FrightsEvent,
  type FrightsState,
  type FrightsTurn,
  type Monster,
  type Player,
} from "./state.ts";

type Rule<C extends Parsed = Parsed> = (turn: FrightsTurn, command: C) => void;

function refill(pools: Dice[]): void {
  for (const pool of pools) pool.value = pool.max;
}

function beginNight(turn: FrightsTurn, cast: string[] | null | undefined): void {
  const { state } = turn;
  liftHauntings(turn);
  endChases(turn, () => true);
  state.night = { ...nextFilm(turn.id, state.night, cast), chases: [], revealed: state.night.revealed };
  for (const player of castOf(state)) {
    refill(Object.values(player.pools));
    player.out = false;
  }
  refill(Object.values(state.monsters).flatMap(({ monstrous, shelved }) => (shelved ? [] : monstrous)));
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
function writeOut(turn: FrightsTurn, { actor, out, fate }: Parsed<"writeOut">): void {
  requireGM(turn.sender);
  const player = findCharacter(turn.state, actor);
  if (player.out === out) refuse("stale");
  const { name } = player;
  player.out = out;
  turn.state.night.milestones.push({
    kind: out ? "death" : "comeback",
    actor,
    name,
    cause: fate,
    lastWords: "",
  });
  turn.events.push({ type: "note", note: out ? "writtenOut" : "writtenIn", actor, name });
  endChases(turn, (chase) => chase.actor === actor);
}

function reveal({ state, events }: FrightsTurn, { id: actor, name }: Monster): void {
  state.night.revealed.push(actor);
  events.push({ type: "note", note: "monsterRevealed", actor, name });
}

function revealMonster(turn: FrightsTurn, { monster }: Parsed<"revealMonster">): void {
  requireGM(turn.sender);
  if (turn.state.night.revealed.includes(monster)) refuse("stale");
  reveal(turn, own(turn.state.monsters, monster) ?? refuse("noMonster"));
}

/** A monster that a Move has shown to everyone stays revealed after it vanishes. */
function freeMove(turn: FrightsTurn, command: Parsed<"freeMove">): void {
  const { monsters, night, scenes } = turn.state;
  const event = scare(turn, command);
  turn.events.push(event);
  if (event.move !== "appear" || event.players) return;
  for (const { kind, scene, id } of event.edits.filter(({ after }) => after !== null)) {
    const token = scenes?.get(scene)?.tokens.find((each) => each.id === id);
    const monster =
      kind === "apparition" ? tonightsMonsters(turn.state)[0] : own(monsters, token?.actor ?? "");
    if (monster && !night.revealed.includes(monster.id)) reveal(turn, monster);
  }
}

const RULES: { [C in Parsed as C["type"]]: Rule<C> } = {
  ...endings<Player, FrightsTurn>(({ out }) => (out ? "dead" : "present"), beginNight),
  seat(turn, command) {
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
  revealMonster,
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
