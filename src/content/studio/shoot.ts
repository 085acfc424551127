// What a recipe settles before a word is written: where, with what, and with whom.
import { companyFor, type Company } from "./casting.ts";
import type { Menace } from "./parts/menace.ts";
import { ROLE_SPOTS, type Spot } from "./parts/prose.ts";
import type { Setting } from "./parts/setting.ts";
import { makePlan, type MadePlan, type MadeRoom, type Place } from "./places/index.ts";
import type { Recipe } from "./recipe.ts";
import { dealt } from "./rolls.ts";
import type { Studio } from "./studio.ts";
import { capitalised, oneLine } from "./text.ts";

export interface Location {
  setting: Setting;
  /** As a sentence has it, such as "the Starlite Motor Court". */
  placeName: string;
  plan: MadePlan;
}

export interface Shoot extends Company, Location {
  recipe: Recipe;
  menace: Menace;
}

function chosen<T>(what: string, options: T[], slugOf: (option: T) => string, slug: string): T {
  const found = options.find((option) => slugOf(option) === slug);
  if (!found) throw new RangeError(`"${slug}" is not ${what}. There are: ${options.map(slugOf).join(", ")}`);
  return found;
}

/** The plan takes longer than all the rest, and rolling the cast or the story again does not change it. */
const lastPlans = new WeakMap<Place, { seed: string; plan: MadePlan }>();

function planOf(place: Place, seed: string): MadePlan {
  const last = lastPlans.get(place);
  const plan = last?.seed === seed ? last.plan : makePlan(place, seed);
  lastPlans.set(place, { seed, plan });
  return plan;
}

export function locationFor(
  { settings }: Studio,
  { seed, place, rolls = {}, sequel }: Omit<Recipe, "game">,
): Location {
  const setting = place
    ? chosen("a place", settings, (each) => each.place.slug, place)
    : dealt(settings, rolls.place ?? 0, seed, "place");
  // A sequel's story is of somewhere new.
  const unused = setting.story.names.filter((name) => capitalised(name) !== sequel?.place);
  const placeName = dealt(unused.length > 0 ? unused : setting.story.names, rolls.place ?? 0, seed, "name");
  const { source, rooms } = planOf(setting.place, JSON.stringify([seed, rolls.plan ?? 0]));
  return { setting, placeName, plan: { rooms, source: { ...source, name: capitalised(placeName) } } };
}

function menaceFor(studio: Studio, { game, seed, horror, rolls, sequel }: Recipe): Menace {
  const menaces = studio.menaces[game];
  if (sequel?.horror) {
    const { name, slug } = sequel.horror;
    const menace = menaces.find((each) => each.slug === slug) ?? studio.understudies[game];
    return { ...menace, sheet: { ...menace.sheet, name: oneLine(name) || menace.sheet.name } };
  }
  return horror
    ? chosen("one of this game's Horrors", menaces, ({ slug }) => slug, horror)
    : dealt(menaces, rolls?.horror ?? 0, seed, "horror");
}

export function shootFor(studio: Studio, recipe: Recipe): Shoot {
  const location = locationFor(studio, recipe);
  const menace = menaceFor(studio, recipe);
  const { keeper, help } = location.setting.story;
  return {
    recipe,
    menace,
    ...location,
    ...companyFor(studio, recipe, { keeper, help, witness: menace.story.witness }),
  };
}

export function roomCalled({ plan }: Location, id: string): MadeRoom {
  return chosen("a room of this plan", plan.rooms, (room) => room.id, id);
}

function isRole(spot: Spot): spot is (typeof ROLE_SPOTS)[number] {
  return ROLE_SPOTS.some((role) => role === spot);
}

export function roomAt(location: Location, spot: Spot): MadeRoom {
  return isRole(spot)
    ? chosen("the role of a room", location.plan.rooms, ({ role }) => role, spot)
    : roomCalled(location, location.setting.story.spots[spot]);
}

export function wordsFor({ setting }: Location, { id }: MadeRoom): Setting["story"]["rooms"][string] {
  const words = setting.story.rooms[id];
  if (!words) throw new RangeError(`"${id}" is not a room of ${setting.place.slug}.`);
  return words;
}
