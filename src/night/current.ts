// The Night that is being played, as this client has it.
import { actorsWith, uniqueName, type With } from "../foundry/documents.ts";
import { t } from "../foundry/i18n.ts";
import type { Step } from "../referee/steps.ts";
import { hasReceipt, stepsOf } from "../referee/stored-log.ts";
import type { Film } from "../rules/shared/film.ts";
import type { Game, GameId, NightEvent } from "./game.ts";
import { NightModel } from "./model.ts";
import { gameNamed } from "./registry.ts";

export type NightActor = With<Actor.Implementation, NightModel>;

/** The current one first, and then those that have been put aside. */
export function nightsInPlay(): NightActor[] {
  const nights = actorsWith(NightModel, ({ isInPlay }) => isInPlay);
  return nights.sort((a, b) => b.system.number - a.system.number);
}

export function currentNight(): NightActor | undefined {
  return nightsInPlay()[0];
}

export function castsPutAside(): string[] {
  const [, ...aside] = nightsInPlay();
  return aside.flatMap(({ system }) => system.cast);
}

export function currentGame(): Game {
  return gameNamed(currentNight()?.system.game);
}

/** A copy of the Night's values for the fields of `blank`. */
export function nightFields<Fields extends object>(blank: Fields, night = currentNight()): Fields {
  const stored = Object.keys(blank).map((key) => [key, Reflect.get(night?.system ?? blank, key) as unknown]);
  return structuredClone(Object.fromEntries(stored) as Fields);
}

/** A game that is not being played has no cast, and has done nothing to the maps. */
export function readNight<Night extends Film>(blank: Night, game: GameId): Night {
  const night = nightFields(blank);
  return game === currentGame().id ? night : { ...night, cast: [], openCasting: false, hauntings: [] };
}

export function readLog(): Step<NightEvent>[] {
  const night = currentNight();
  return night ? stepsOf(night.system) : [];
}

/** A command can be sent again after its Night has been put aside. */
export function isReceipted(id: string): boolean {
  return nightsInPlay().some(({ system }) => hasReceipt(system, id));
}

/** Whether Undo could still reach this step. */
export function isRecent(step: string): boolean {
  return readLog().some(({ id }) => id === step);
}

/** Whether a step that Undo could still reach, in any Night in play, names all of these. */
export function isInReach(...ids: string[]): boolean {
  return nightsInPlay().some(({ system }) =>
    Object.values(system.log).some((step) => ids.every((id) => step.includes(id))),
  );
}

/** Whether the actor belongs to another scenario. */
export function isShelved({ id }: { id: string }, night = currentNight()): boolean {
  return night?.system.shelved.includes(id) ?? false;
}

export function unfinishedName(film: Parameters<typeof filmTitle>[0]): string {
  return uniqueName(game.actors, t("Night.unfinishedName", { title: filmTitle(film) }));
}

export function filmTitle({ title, part, titledPart }: Pick<Film, "title" | "part" | "titledPart">): string {
  const name = title || t("Night.name");
  if (part <= titledPart) return name;
  return t(/[\p{Terminal_Punctuation}…]$/u.test(name) ? "Credits.partAfterMark" : "Credits.part", {
    title: name,
    part,
  });
}
