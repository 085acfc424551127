// Gives each role a name and a face.
import { loadFigure } from "../art/portrait.ts";
import type { Lighting } from "../art/lighting.ts";
import { drawFace, lightingOf, randomFace } from "../faces/index.ts";
import { LOOKS, type Look } from "../faces/kit.ts";
import { slugOf } from "../files/names.ts";
import { SEATS, type Appearance, type Archetype, type ExtraRole } from "./parts/people.ts";
import { NAMED_PEOPLE, type Extra } from "./parts/prose.ts";
import type { Recipe } from "./recipe.ts";
import { dealt, diceFor, nth } from "./rolls.ts";
import type { Studio } from "./studio.ts";

const ERAS = { scream: "1980s", frights: "1950s" } as const;

/** However many survived, somebody has to have done what brings the Horror here. */
const FEWEST_NEWCOMERS = 2;

export interface Named {
  name: string;
  first: string;
  look: Look;
}

export interface Person<Role> extends Named {
  slug: string;
  role: Role;
  /** In words. */
  age: string;
  lighting: Lighting;
  /** The text of a `portraits/SLUG.svg`, and the bust in it. */
  drawing: string;
  figure: string;
}

export interface Company {
  cast: Person<Archetype>[];
  extras: Record<Extra, Person<ExtraRole>>;
  lost: Named;
}

/** Everyone in a film has a number, and draws that row of each list of names, so no two can share a name. */
function nameFor(
  { names }: Studio,
  recipe: Recipe,
  number: number,
  roll: number,
  wanted?: Look,
): Named & { skin: string[] } {
  const deck = [recipe.seed, "names", recipe.rolls?.cast ?? 0];
  const look = wanted ?? dealt(LOOKS, number + roll, ...deck, Math.floor(number / LOOKS.length));
  const { survivors = [], fallen = [] } = recipe.sequel ?? {};
  const taken = [...survivors.map(({ name }) => name), ...fallen].flatMap((name) => name.split(" "));
  const options = names.map((_, step) => {
    // The groups are dealt round the table, so that a cast is never nearly all from one.
    const group = dealt(names, number + roll + step, ...deck);
    const [first, family] = [
      dealt(group[look], number, ...deck),
      dealt(group.family, number, ...deck, "family"),
    ];
    return { name: `${first} ${family}`, first, look, skin: group.skin };
  });
  return options.find(({ name }) => !name.split(" ").some((word) => taken.includes(word))) ?? nth(options, 0);
}

function personFor<Role extends Appearance>(
  studio: Studio,
  recipe: Recipe,
  role: Role,
  number: number,
  roll = 0,
): Person<Role> {
  const { skin, ...named } = nameFor(studio, recipe, number, roll, role.look);
  const seed = JSON.stringify([recipe.seed, recipe.rolls?.cast ?? 0, number, roll]);
  const { age, clothes, accessories } = role;
  const face = randomFace(studio.kit, seed, {
    era: ERAS[recipe.game],
    look: named.look,
    skin,
    age,
    clothes,
    accessories,
  });
  const slug = slugOf(named.name, String(number));
  const drawing = drawFace(studio.kit, face);
  return {
    ...named,
    slug,
    role,
    age: dealt(studio.frame.ages[age], number, recipe.seed, "ages"),
    lighting: lightingOf(face),
    drawing,
    figure: loadFigure({ text: () => drawing }, `${slug}.svg`),
  };
}

export function companyFor(studio: Studio, recipe: Recipe, roles: Record<Extra, ExtraRole>): Company {
  const archetypes = diceFor(recipe.seed, "cast", recipe.rolls?.cast ?? 0).shuffled(studio.archetypes);
  const newcomers = Math.max(FEWEST_NEWCOMERS, SEATS - (recipe.sequel?.survivors.length ?? 0));
  const cast = Array.from({ length: newcomers }, (_, seat) => {
    const roll = recipe.rolls?.roles?.[seat] ?? 0;
    // Each seat has its own share of the archetypes, so rolling it again cannot take another's.
    const share = archetypes.filter((_archetype, index) => index % SEATS === seat);
    return personFor(studio, recipe, nth(share, roll), seat, roll);
  });
  const numberOf = (who: (typeof NAMED_PEOPLE)[number]): number => SEATS + NAMED_PEOPLE.indexOf(who);
  const extra = (who: Extra): Person<ExtraRole> => personFor(studio, recipe, roles[who], numberOf(who));
  return {
    cast,
    extras: { keeper: extra("keeper"), help: extra("help"), witness: extra("witness") },
    lost: nameFor(studio, recipe, numberOf("lost"), 0),
  };
}
