// Rolls a face whose parts suit one another.
import { Random } from "../art/random.ts";
import type { Face, FaceField } from "./face.ts";
import { choiceOf, LOOKS, TRAITS, type Choice, type FaceKit, type Look, type Trait } from "./kit.ts";
import type { Era } from "./staging.ts";

/** A list is the options to choose among; an empty one is no hint. */
export interface FaceHints {
  look?: Look;
  age?: "young" | "adult" | "old";
  /** The 1980s unless given. Frights! is set in the 1950s. */
  era?: Era;
  skin?: readonly string[];
  clothes?: readonly string[];
  accessories?: readonly string[];
  hair?: readonly string[];
  mouth?: readonly string[];
  lighting?: readonly string[];
}

type Traits = Partial<Record<Trait, string>>;
type Wishes = Partial<Record<Trait, readonly string[] | undefined>>;

/** Hints can ask for a pairing that `when` forbids, so the search for a better face has an end. */
const ATTEMPTS = 24;

function suits({ when }: Choice, traits: Traits): boolean {
  return Object.entries(when).every(([trait, ids]) => ids.includes(traits[trait as Trait] ?? ""));
}

/** Keeps those that pass, unless none does. */
function preferring<T>(options: T[], passes: (option: T) => boolean): T[] {
  const kept = options.filter(passes);
  return kept.length > 0 ? kept : options;
}

function byWeight(random: Random, ids: string[], weightOf: (id: string) => number): string {
  let left = random.between(0, 1) * ids.reduce((sum, id) => sum + weightOf(id), 0);
  return ids.find((id) => (left -= weightOf(id)) < 0) ?? ids[0] ?? "";
}

/** One face, and how many of its hinted parts do not suit it. */
function roll(kit: FaceKit, random: Random, start: Traits, wishes: Wishes): [Traits, number] {
  const traits = { ...start };
  const implied: Wishes = {};
  let clashes = 0;
  for (const field of TRAITS) {
    if (field === "era" || field === "look") continue;
    const choice = (id: string): Choice => choiceOf(kit, field, id);
    const wished = wishes[field] ?? [];
    const follows = (id: string): boolean => implied[field]?.includes(id) ?? true;
    const offered = wished.length > 0 ? [...wished] : Object.keys(kit.choices[field]);
    const options = preferring(preferring(offered, follows), (id) => suits(choice(id), traits));
    // What is asked for by name has a fair chance, however rare it is otherwise.
    const named = wished.length > 0 || field in implied;
    const id = byWeight(random, options, (option) => Math.max(choice(option).weight, named ? 1 : 0));
    if (wished.length > 0 && !(suits(choice(id), traits) && follows(id))) clashes += 1;
    traits[field] = id;
    Object.assign(implied, choice(id).then);
  }
  return [traits, clashes];
}

/** Any text is a seed. Throws `UnknownOption` for a hint that names no option. */
export function randomFace(kit: FaceKit, seed: string, hints: FaceHints = {}): Face {
  const { look, age, era = "1980s", accessories, ...lists } = hints;
  const wishes: Partial<Record<FaceField, readonly string[] | undefined>> = {
    ...lists,
    accessory: accessories,
    age: age && [age],
  };
  for (const [field, ids = []] of Object.entries(wishes)) {
    for (const id of ids) choiceOf(kit, field as FaceField, id);
  }

  const random = new Random(seed);
  const attempt = (): [Traits, number] =>
    roll(kit, random, { era, look: look ?? random.pick(LOOKS) }, wishes);
  let [best, fewest] = attempt();
  for (let count = 1; count < ATTEMPTS && fewest > 0; count += 1) {
    const [traits, clashes] = attempt();
    if (clashes < fewest) [best, fewest] = [traits, clashes];
  }
  delete best.era;
  delete best.look;
  return best as Face;
}
