// Brings a scenario into the world, whole or not at all, and opens it.
import { dataOf } from "../../../content/files/json.ts";
import { withNewIds } from "../../../content/scenario/links.ts";
import { type AdventureData, entriesOf, type Entry, type Kind } from "../../../content/scenario/scenario.ts";
import { restorePicture } from "../../../foundry/compat.ts";
import { freeNumber } from "../../../foundry/documents.ts";
import { t } from "../../../foundry/i18n.ts";
import { currentNight, isShelved, type NightActor, nightsInPlay } from "../../../night/current.ts";
import type { Command, Game } from "../../../night/game.ts";
import { gameNamed } from "../../../night/registry.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { inWorld } from "../documents.ts";
import { openNight } from "../open.ts";
import { withShelf } from "../reservation.ts";
import { install } from "./install.ts";
import { keepCast } from "./kept-cast.ts";
import type { Listing } from "./listings.ts";

/** What becomes of the parts that are in the world already. */
export type Start = "keep" | "copy" | "replace";

function flagOf(adventure: AdventureData, key: string): string | undefined {
  const value = dataOf(adventure.flags[SYSTEM_ID])[key];
  return typeof value === "string" ? value : undefined;
}

function openingScene(adventure: AdventureData): string | undefined {
  const scenes = (adventure.scenes ?? []).toSorted((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0));
  return (scenes.find(({ _id }) => _id === flagOf(adventure, "scene")) ?? scenes[0])?._id;
}

export type Clash = Entry<Exclude<Kind, "folders">>;

/** The world's documents that starting over would replace, as they are now. Folders hold no play. */
export function clashesOf(adventure: AdventureData): Clash[] {
  return entriesOf(adventure).filter(
    (entry): entry is Clash => entry.kind !== "folders" && inWorld(entry) !== undefined,
  );
}

/** The Night of a series that began with this scenario, and has gone on to another with its survivors. */
export function seriesFrom({ _id }: AdventureData): NightActor | undefined {
  return nightsInPlay().find(({ system }) => system.prequels.includes(_id));
}

/** A Night of format 1 does not name its scenario, but it has that scenario's actors. */
export function nightOf({ _id, actors = [] }: AdventureData): NightActor | undefined {
  const isOurs = (id: string): boolean => actors.some((actor) => actor._id === id);
  return nightsInPlay().find(({ system: { scenario, roles } }) =>
    scenario ? scenario === _id : roles.length > 0 && roles.every(isOurs),
  );
}

/** Whether it is written as a sequel to the scenario that is being played, or to that one's original. */
export function isNextPart(adventure: AdventureData): boolean {
  const follows = flagOf(adventure, "follows");
  return follows !== undefined && (currentNight()?.system.scenario.startsWith(follows) ?? false);
}

export function sequelsFirst(listings: Listing[]): Listing[] {
  return listings.toSorted((a, b) => Number(isNextPart(b.adventure)) - Number(isNextPart(a.adventure)));
}

export function openingOf(
  adventure: AdventureData,
): NonNullable<Command<"openNight">["opening"]> & { poster: string } {
  return {
    scenario: adventure._id,
    title: adventure.name,
    game: gameOfScenario(adventure).id,
    actors: (adventure.actors ?? []).map(({ _id }) => _id).filter((id) => game.actors.has(id)),
    imported: entriesOf(adventure).map(({ source }) => source._id),
    scene: openingScene(adventure) ?? "",
    journal: flagOf(adventure, "journal") ?? "",
    poster: adventure.img ?? "",
  };
}

/** Every time, since a tab may have closed before it got this far. */
export async function restorePictures({ scenes = [] }: AdventureData): Promise<void> {
  for (const scene of scenes.flatMap(({ _id }) => game.scenes.get(_id) ?? [])) await restorePicture(scene);
}

export function copiesOf({ _id }: AdventureData): NightActor[] {
  return nightsInPlay().filter(({ system }) => system.scenario.startsWith(`${_id}-`));
}

export function gameOfScenario(adventure: AdventureData): Game {
  return gameNamed(flagOf(adventure, "game"));
}

/** Its scenes, folders, notes and Night all say which copy they are. */
export function freshCopy(
  adventure: AdventureData,
  newId: (id: string) => string = () => foundry.utils.randomID(),
): AdventureData {
  const copy = withNewIds(adventure, newId);
  const nameOf = (name: string, number: number): string =>
    t(number > 1 ? "Welcome.laterCopyName" : "Welcome.copyName", { name, number });
  const titles = copiesOf(adventure).map(({ system }) => ({ name: system.title }));
  const number = freeNumber(titles, (each) => nameOf(adventure.name, each));
  for (const source of [copy, ...(copy.folders ?? []), ...(copy.scenes ?? []), ...(copy.journal ?? [])]) {
    source.name = nameOf(source.name, number);
  }
  return { ...copy, _id: `${adventure._id}-${newId(adventure._id)}` };
}

/** Format 1 kept no Night for an earlier scenario, but the Night that followed has shelved its actors. */
function wasPlayed({ actors = [] }: AdventureData): boolean {
  const roles = nightsInPlay().flatMap(({ system }) => system.roles);
  return actors.length > 0 && actors.every(({ _id: id }) => isShelved({ id }) && !roles.includes(id));
}

/** Going back must not bring back what the GM has deleted, unless the opening scene has gone too. */
function entriesToBring(adventure: AdventureData, night: NightActor | undefined): Entry[] {
  const [entries, scene] = [entriesOf(adventure), openingScene(adventure)];
  if (!(night ?? wasPlayed(adventure)) || (scene && !game.scenes.has(scene))) return entries;
  const imported = night?.system.imported ?? [];
  return entries.filter(
    (entry) => inWorld(entry) ?? (imported.length > 0 && !imported.includes(entry.source._id)),
  );
}

async function bringIn(listing: Listing, how: Start, keepsCast: boolean): Promise<Outcome> {
  const series = how === "copy" ? undefined : seriesFrom(listing.adventure);
  if (series) return openNight({ type: "openNight", night: series.id });

  const adventure = how === "copy" ? freshCopy(listing.adventure) : listing.adventure;
  const earlier = nightOf(adventure);
  const night = how === "keep" ? earlier : undefined;
  const document = how === "copy" || night ? undefined : listing.document;
  const entries = how === "keep" ? entriesToBring(adventure, night) : entriesOf(adventure);
  const resumed = how === "keep" && entries.every(inWorld);
  const unplayed = entries.filter((entry) => entry.kind === "actors" && (how !== "keep" || !inWorld(entry)));
  await install(entries, how === "replace" ? clashesOf(adventure) : [], document);
  await restorePictures(adventure);
  const opening = openingOf(adventure);
  const kept = keepsCast && !night ? await keepCast(unplayed.map(({ source }) => source)) : undefined;
  const outcome = await openNight(
    { type: "openNight", night: night?.id, opening, cast: kept?.ids, replaces: earlier?.id },
    resumed,
  );
  // A command that has had no answer may yet be carried out.
  if (!outcome.ok && outcome.reason !== "noAnswer") await kept?.takeBack?.();
  return outcome;
}

export function startScenario(listing: Listing, how: Start, keepsCast: boolean): Promise<Outcome> {
  return withShelf(() => bringIn(listing, how, keepsCast));
}
