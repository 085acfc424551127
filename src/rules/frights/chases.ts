import { findCharacter, ownCharacter, playerOf, requireGM } from "../shared/cast.ts";
import { count } from "../shared/film.ts";
import { own, refuse } from "../shared/rules.ts";
import type { Parsed } from "./commands.ts";
import { descending } from "./contest.ts";
import { findSpecialty, poolsAfter, sizesOf } from "./rounds.ts";
import type { Chase, FrightsState, FrightsTurn, Monster, Player, Round } from "./state.ts";

type Answer = Parsed<"situation" | "push">;

function findMonster({ monsters }: FrightsState, id: string): Monster {
  return own(monsters, id) ?? refuse("noMonster");
}

export function requireInStory({ out, name }: Player): void {
  if (out) refuse("writtenOut", { name });
}

/** `after` names the round that the player was looking at, so that a second click is not a second push. */
function findChase({ night }: FrightsState, id: string, after?: string | null): Chase {
  return (
    night.chases.find((chase) => chase.id === id && (after ?? chase.card) === chase.card) ??
    refuse("chaseOver")
  );
}

export function endChases(turn: FrightsTurn, which: (chase: Chase) => boolean): void {
  const { night } = turn.state;
  for (const chase of night.chases.filter(which))
    turn.events.push({ type: "break", chase: { ...chase, status: "over" } });
  night.chases = night.chases.filter((chase) => !which(chase));
}

/** A character faces one threat at a time, so a new one ends the last. */
function begin(
  turn: FrightsTurn,
  { id: actor, name }: Player,
  monster: Monster,
  threat: string | null,
): Chase {
  endChases(turn, (chase) => chase.actor === actor);
  const id = threat ? `${threat}-${actor}` : turn.id;
  const chase: Chase = {
    id,
    threat,
    card: null,
    actor,
    name,
    monster: monster.id,
    monsterName: monster.name,
    rounds: [],
    audience: [],
    status: "asked",
  };
  turn.state.night.chases.push(chase);
  return chase;
}

export function threaten(turn: FrightsTurn, command: Omit<Parsed<"threaten">, "type" | "id">): void {
  const { state } = turn;
  requireGM(turn.sender);

  const monster = findMonster(state, command.monster);
  const players = [...new Set(command.actors)].map((id) => findCharacter(state, id));
  if (players.length === 0) refuse("needsTarget");

  const targets = players.map(({ id: actor, name }) => ({ actor, name }));
  turn.events.push({
    type: "threat",
    threat: turn.id,
    monster: monster.id,
    monsterName: monster.name,
    narration: command.narration,
    targets,
  });
  for (const player of players) {
    requireInStory(player);
    const chase = state.night.chases.find(({ actor }) => actor === player.id);
    if (chase?.status === "deciding" && chase.monster === monster.id)
      refuse("authorCannotPush", { name: player.name });
    begin(turn, player, monster, turn.id);
  }
}

function playRound(turn: FrightsTurn, chase: Chase, { pool, specialty, dice, audience }: Answer): void {
  const { state } = turn;
  const player = ownCharacter(state, chase.actor, turn.sender);
  const monster = findMonster(state, chase.monster);

  requireInStory(player);
  const named = specialty ? findSpecialty(player, specialty) : "";
  const had = player.pools[pool].value;
  const sizes = sizesOf(state, had, monster, named !== "");
  if (!dice && sizes.character > 0) refuse("needsDice", { ...sizes });
  const { character = [], monster: against = [] } = dice ?? {};
  if (character.length !== sizes.character || against.length !== sizes.monster)
    refuse("diceDoNotFit", { ...sizes });

  const round: Round = {
    pool,
    specialty: named,
    character: descending(character),
    monster: descending(against),
    had,
    monsterHad: monster.monstrous.value,
  };
  const left = poolsAfter(round);
  player.pools[pool].value = left.character;
  monster.monstrous.value = left.monster;

  const continues = chase.card;
  // A card shows the whole chase, so one that began in private stays so.
  const hidden = chase.audience.length > 0 ? chase.audience : audience;
  // With no dice there is nothing to be blind to, and Foundry would show the player no card at all.
  const seenBy =
    hidden.length > 0 && sizes.character === 0 ? [...new Set([...hidden, turn.sender.id])] : hidden;
  Object.assign(chase, { card: turn.id, rounds: [...chase.rounds, round], audience: seenBy });
  chase.status = sizes.character > 0 ? "deciding" : "over";
  state.night.chases = state.night.chases.filter(({ status }) => status !== "over");
  turn.events.unshift({ type: "round", chase, continues });
}

/** Answers the Author's threat if there is one; otherwise the situation is a chase of its own. */
export function situation(turn: FrightsTurn, command: Parsed<"situation">): void {
  const { state } = turn;
  const player = ownCharacter(state, command.actor, turn.sender);
  const monster = findMonster(state, command.monster);
  const asked = state.night.chases.find(
    (chase) => chase.actor === player.id && chase.monster === monster.id && chase.status === "asked",
  );
  if (command.chase && command.chase !== asked?.id) refuse("chaseOver");
  const isKnown =
    turn.state.night.revealed.includes(monster.id) || !monster.hiddenFrom?.includes(turn.sender.id);
  if (!asked && !isKnown) refuse("noMonster");
  playRound(turn, asked ?? begin(turn, player, monster, null), command);
}

export function push(turn: FrightsTurn, command: Parsed<"push">): void {
  const { state, sender } = turn;
  const chase = findChase(state, command.chase, command.after);
  const player = ownCharacter(state, chase.actor, sender);
  if (chase.status !== "deciding") refuse("nothingToPush");
  if (sender.isGM && playerOf(player) !== null && !command.forPlayer)
    refuse("authorCannotPush", { name: player.name });
  count(state.night, player.id, "foolish");
  playRound(turn, chase, command);
}

/** A player must answer a threat before they can break away; the Author may withdraw it. */
export function breakAway(turn: FrightsTurn, command: Parsed<"breakAway">): void {
  const { state, sender } = turn;
  const chase = findChase(state, command.chase, command.after);
  if (!sender.isGM) {
    ownCharacter(state, chase.actor, sender);
    if (chase.status === "asked" && own(state.monsters, chase.monster)) refuse("answerFirst");
  }
  endChases(turn, (each) => each === chase);
}
