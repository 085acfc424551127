// Who can be in a film: archetypes, extras and names.
import * as v from "valibot";
import { CharacterSource, Tagline } from "../../documents/actors.ts";
import { FrightsCharacterSource } from "../../documents/frights-actors.ts";
import type { Catalogue } from "../../documents/items.ts";
import { Id } from "../../faces/face.ts";
import { LOOKS, type FaceKit } from "../../faces/kit.ts";
import { SourceError, Text, type Sources } from "../../files/sources.ts";
import { atLeast, Fixed, NAMED_PEOPLE, Prose, proseWith } from "./prose.ts";

export const SEATS = 6;
const PEOPLE_IN_A_FILM = SEATS + NAMED_PEOPLE.length;

const ARCHETYPES = "packs/studio/archetypes";
const NAMES = "packs/studio/names.yaml";

const LOOKS_LIKE = {
  tagline: Tagline,
  age: v.picklist(["young", "adult", "old"]),
  look: v.optional(v.picklist(LOOKS)),
  clothes: v.optional(v.array(Id), []),
  accessories: v.optional(v.array(Id), []),
};

/** What a person has on the sheet, in each game. */
export const SHEETS = {
  scream: v.pick(CharacterSource, ["skills", "gear"]),
  frights: v.pick(FrightsCharacterSource, ["pools", "specialties"]),
};

export const ExtraRole = v.strictObject({ ...LOOKS_LIKE, about: Prose, knows: Prose, says: Prose });
export type ExtraRole = v.InferOutput<typeof ExtraRole>;

const Archetype = v.strictObject({
  ...LOOKS_LIKE,
  about: Prose,
  vice: Prose,
  ties: atLeast(1, proseWith("other", "other.they", "other.them", "other.their")),
  /** For the player, as the film opens. */
  question: Prose,
  /** Carried only from every other seat, so that there are never enough to go round. */
  light: v.optional(Text, "flashlight"),
  ...SHEETS,
});
export type Archetype = v.InferOutput<typeof Archetype>;
export type Appearance = Pick<Archetype, keyof typeof LOOKS_LIKE>;

const Names = atLeast(PEOPLE_IN_A_FILM, Fixed);
const NameGroup = v.strictObject({ skin: atLeast(1, Id), feminine: Names, masculine: Names, family: Names });
export type NameGroup = v.InferOutput<typeof NameGroup>;

/** What the studio's sources may refer to by slug. */
export interface Stock {
  kit: FaceKit;
  gear: Catalogue;
  specialties: Catalogue;
}

function checkAmong(file: string, what: string, slugs: string[], known: Iterable<string>): void {
  const all = new Set(known);
  const unknown = slugs.find((slug) => !all.has(slug));
  if (unknown !== undefined) throw new SourceError(file, `there is no ${what} called "${unknown}"`);
}

export function checkAppearance(file: string, { clothes, accessories }: Appearance, { kit }: Stock): void {
  checkAmong(file, "choice of clothes", clothes, Object.keys(kit.choices.clothes));
  checkAmong(file, "accessory", accessories, Object.keys(kit.choices.accessory));
}

export function checkGear(file: string, slugs: string[], { gear }: Stock): void {
  checkAmong(file, "piece of gear", slugs, gear.keys());
}

export function checkSheets(
  file: string,
  { scream, frights }: Pick<Archetype, keyof typeof SHEETS>,
  stock: Stock,
): void {
  checkGear(file, scream.gear, stock);
  checkAmong(file, "specialty", frights.specialties, stock.specialties.keys());
}

export function loadArchetypes(sources: Sources, stock: Stock): Archetype[] {
  const files = sources.list(ARCHETYPES, ".yaml");
  if (files.length < SEATS) throw new SourceError(ARCHETYPES, `it needs at least ${SEATS} archetypes`);
  return files.map((file) => {
    const archetype = sources.data(file, Archetype);
    const { light, scream } = archetype;
    checkAppearance(file, archetype, stock);
    checkSheets(file, archetype, stock);
    checkGear(file, [light], stock);
    if (scream.gear.includes(light))
      throw new SourceError(file, `"${light}" is both its light and in its gear`);
    return archetype;
  });
}

export function loadNames(sources: Sources, { kit }: Stock): NameGroup[] {
  const groups = sources.data(NAMES, atLeast(1, NameGroup));
  checkAmong(
    NAMES,
    "skin",
    groups.flatMap(({ skin }) => skin),
    Object.keys(kit.choices.skin),
  );
  const names = groups.flatMap(({ feminine, masculine, family }) => [...feminine, ...masculine, ...family]);
  const repeat = names.find((name, index) => names.indexOf(name) < index);
  if (repeat !== undefined) throw new SourceError(NAMES, `"${repeat}" is there twice`);
  return groups;
}
