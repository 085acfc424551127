// What both games read from the world's documents.
import type { Step } from "../referee/steps.ts";
import { hasReceipt, stepsOf } from "../referee/stored-log.ts";
import type { NightEvent } from "../rules/games.ts";
import type { Role } from "../rules/shared/cast.ts";
import type { Film, GameId } from "../rules/shared/film.ts";
import { asset } from "../rules/shared/system.ts";
import { NightModel } from "./model.ts";

export type With<Document, Model> = Document & { id: string; system: Model };

export type NightActor = With<Actor.Implementation, NightModel>;

type ModelClass<Model> = abstract new (...args: never[]) => Model;

export function withModel<Document extends { system: unknown }, Model>(
  documents: Iterable<Document>,
  model: ModelClass<Model>,
): With<Document, Model>[] {
  return [...documents].filter((each): each is With<Document, Model> => each.system instanceof model);
}

/** By name, in an order that is the same on every client. */
export function actorsWith<Model>(model: ModelClass<Model>): With<Actor.Implementation, Model>[] {
  return withModel(game.actors.contents as Actor.Implementation[], model).sort((a, b) =>
    `${a.name} ${a.id}` < `${b.name} ${b.id}` ? -1 : 1,
  );
}

export function currentNight(): NightActor | undefined {
  return actorsWith(NightModel).sort((a, b) => b.system.number - a.system.number)[0];
}

export function readLog(): Step<NightEvent>[] {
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

export function withGMs(players: readonly string[]): string[] {
  return [...game.users.filter(({ isGM }) => isGM).map(({ id }) => id), ...players];
}

export function currentGame(): GameId {
  return currentNight()?.system.game ?? "scream";
}

export function playerNames(): Record<string, string> {
  return Object.fromEntries(players().map(({ id, name }) => [id, name]));
}

/** The name that the table knows an extra or a monster by is the one on its token. */
export function publicName(actor: Actor): string {
  return actor.prototypeToken.name || actor.name;
}

export function readRole(actor: With<Actor.Implementation, { available: boolean }>): Role {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const playing = players().filter((user) => actor.testUserPermission(user, OWNER));
  const ids = playing.map(({ id }) => id).sort();
  return {
    id: actor.id,
    name: playing.length > 0 ? actor.name : publicName(actor),
    available: actor.system.available,
    owners: ids.filter((id) => actor.ownership[id] === OWNER),
    sharedWith: ids.filter((id) => actor.ownership[id] !== OWNER),
    assignedTo: playing.find((user) => user.character?.id === actor.id)?.id ?? null,
  };
}

/** The Night's values for the fields of `blank`. The game that is not being played has no cast. */
export function readNight<Night extends Film>(blank: Night, game: GameId): Night {
  const stored = (currentNight()?.system ?? blank) as unknown as Night;
  const fields = (Object.keys(blank) as (keyof Night)[]).map((key) => [key, stored[key]]);
  const night = structuredClone(Object.fromEntries(fields) as Night);
  return game === currentGame() ? night : { ...night, cast: [], openCasting: false };
}

export function portraitOf(actor: string): string {
  return game.actors.get(actor)?.img ?? asset("defaults/character.webp");
}

/** Whether Undo could still reach this step. */
export function isRecent(step: string): boolean {
  return readLog().some(({ id }) => id === step);
}
