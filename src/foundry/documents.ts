// Finding the world's documents by their data model.
import { isSame } from "../rules/shared/rules.ts";
import { asset } from "../rules/shared/system.ts";
import { t } from "./i18n.ts";

export type With<Document, Model> = Document & { id: string; system: Model };

type ModelClass<Model> = abstract new (...args: never[]) => Model;

export function withModel<Document extends { system: unknown }, Model>(
  documents: Iterable<Document>,
  model: ModelClass<Model>,
): With<Document, Model>[] {
  return [...documents].filter((each): each is With<Document, Model> => each.system instanceof model);
}

/** By name, in an order that is the same on every client. */
export function actorsWith<Model>(
  model: ModelClass<Model>,
  isWanted: (system: Model) => boolean = () => true,
): With<Actor.Implementation, Model>[] {
  const wanted = withModel(game.actors.contents as Actor.Implementation[], model).filter(({ system }) =>
    isWanted(system),
  );
  return wanted.sort((a, b) => ((a.name === b.name ? a.id < b.id : a.name < b.name) ? -1 : 1));
}

/** The first number, from 1, whose name is not taken. */
export function freeNumber(taken: Iterable<{ name: string }>, nameFor: (number: number) => string): number {
  const names = new Set([...taken].map(({ name }) => name));
  let number = 1;
  while (names.has(nameFor(number))) number++;
  return number;
}

export function freeName(taken: Iterable<{ name: string }>, nameFor: (number: number) => string): string {
  return nameFor(freeNumber(taken, nameFor));
}

/** The name itself if it is free, and otherwise with a number. */
export function uniqueName(taken: Iterable<{ name: string }>, name: string): string {
  return freeName(taken, (number) => (number === 1 ? name : t("Numbered", { name, number })));
}

export function portraitOf(actor: string): string {
  return game.actors.get(actor)?.img ?? asset("defaults/character.webp");
}

/** Tells `changed` what `read` gave before each update, which Foundry's own hook no longer knows. */
export function watchActors<Value>(
  read: (actor: Actor.Stored) => Value,
  changed: (actor: Actor.Stored, now: Value, was: Value) => void,
): void {
  const known = new WeakMap(game.actors.map((actor) => [actor, read(actor)] as const));
  Hooks.on("createActor", (created) => {
    const actor = game.actors.get(created.id ?? "");
    if (actor) known.set(actor, read(actor));
  });
  Hooks.on("updateActor", (updated) => {
    const actor = game.actors.get(updated.id ?? "");
    if (!actor) return;
    const [now, was] = [read(actor), known.get(actor)];
    known.set(actor, now);
    if (was !== undefined && !isSame(now, was)) changed(actor, now, was);
  });
}
