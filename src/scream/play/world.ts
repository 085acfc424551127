// Reads the rules' Table from the world's documents.
import { hasReceipt, stepsOf } from "../../foundry/journal.ts";
import { isOnScene } from "../../foundry/tokens.ts";
import type { Step } from "../../referee/steps.ts";
import type { GameEvent } from "../../rules/scream/events.ts";
import type { Move } from "../../rules/scream/moves.ts";
import { emptyNight, type Character, type Night, type Table } from "../../rules/scream/table.ts";
import { isHeld } from "../../safety/hold.ts";
import { readScenery } from "../../stage/scenery.ts";
import { CharacterModel } from "../data/character.ts";
import { HorrorModel } from "../data/horror.ts";
import { GearModel, MoveModel } from "../data/items.ts";
import { NightModel } from "../data/night.ts";
import { readSettings } from "../settings.ts";

export type With<Document, Model> = Document & { id: string; system: Model };
export type CharacterActor = With<Actor.Implementation, CharacterModel>;
export type HorrorActor = With<Actor.Implementation, HorrorModel>;
export type NightActor = With<Actor.Implementation, NightModel>;

type ModelClass<Model> = abstract new (...args: never[]) => Model;

export function withModel<Document extends { system: unknown }, Model>(
  documents: Iterable<Document>,
  model: ModelClass<Model>,
): With<Document, Model>[] {
  return [...documents].filter((each): each is With<Document, Model> => each.system instanceof model);
}

/** In an order that is the same on every client. */
function actorsWith<Model>(model: ModelClass<Model>): With<Actor.Implementation, Model>[] {
  return withModel(game.actors.contents as Actor.Implementation[], model).sort((a, b) =>
    a.id < b.id ? -1 : 1,
  );
}

export function characterActors(): CharacterActor[] {
  return actorsWith(CharacterModel);
}

export function horrorActors(): HorrorActor[] {
  return actorsWith(HorrorModel);
}

export function currentNight(): NightActor | undefined {
  return actorsWith(NightModel).sort((a, b) => b.system.number - a.system.number)[0];
}

/** The one that the GM chose or, failing that, the one on the active scene, or else the first. */
export function currentHorror(): HorrorActor | undefined {
  const horrors = horrorActors();
  const chosen = currentNight()?.system.horror;
  return (
    horrors.find(({ id }) => id === chosen) ??
    horrors.find((each) => isOnScene(each, game.scenes.active)) ??
    horrors[0]
  );
}

export function readLog(): Step<GameEvent>[] {
  const night = currentNight();
  return night ? stepsOf(night.system) : [];
}

export function isReceipted(id: string): boolean {
  const night = currentNight();
  return night !== undefined && hasReceipt(night.system, id);
}

function players(): User.Stored[] {
  return game.users.filter((user) => !user.isGM);
}

export function readCharacter(actor: CharacterActor): Character {
  const { skills, wounds, hope, side, killed, lastHit, usedMoves, conditions, available } = actor.system;
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const playing = players().filter((user) => actor.testUserPermission(user, OWNER));
  const ids = playing.map(({ id }) => id).sort();
  const gear = withModel(actor.items, GearModel).map(
    ({ id, name, system }) => [id, { name, state: system.state }] as const,
  );
  return {
    id: actor.id,
    // The table knows an extra by the name on their token.
    name: playing.length > 0 ? actor.name : actor.prototypeToken.name || actor.name,
    wounds: wounds.value,
    hope: hope.value,
    side,
    killed,
    available,
    ...structuredClone({ skills, lastHit, usedMoves, conditions }),
    gear: Object.fromEntries(gear),
    owners: ids.filter((id) => actor.ownership[id] === OWNER),
    sharedWith: ids.filter((id) => actor.ownership[id] !== OWNER),
    assignedTo: playing.find((user) => user.character?.id === actor.id)?.id ?? null,
  };
}

function readNight(): Night {
  const blank = emptyNight();
  const stored = currentNight()?.system ?? blank;
  const fields = (Object.keys(blank) as (keyof Night)[]).map((key) => [key, stored[key]]);
  return structuredClone(Object.fromEntries(fields) as Night);
}

export function withGMs(players: readonly string[]): string[] {
  return [...game.users.filter(({ isGM }) => isGM).map(({ id }) => id), ...players];
}

function readOwnMoves(): Move[] {
  return withModel(currentHorror()?.items ?? [], MoveModel).map(({ id, name, system }) => ({
    id,
    name,
    column: system.column,
    effect: system.toEffect(),
  }));
}

export function readTable(): Table {
  return {
    night: readNight(),
    characters: Object.fromEntries(characterActors().map((actor) => [actor.id, readCharacter(actor)])),
    players: Object.fromEntries(players().map(({ id, name }) => [id, name])),
    ownMoves: readOwnMoves(),
    settings: readSettings(),
    held: isHeld(),
    now: Date.now(),
    scenery: readScenery(currentHorror()?.id),
  };
}
