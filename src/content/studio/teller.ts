// Fills the placeholders of a film's text.
import { unwrapped } from "../documents/outline.ts";
import type { Named } from "./casting.ts";
import { PLACEHOLDER, PRONOUNS, SIGNS, SPOTS, termOf } from "./parts/prose.ts";
import { diceFor, nth } from "./rolls.ts";
import { roomAt, wordsFor, type Shoot } from "./shoot.ts";
import { capitalised } from "./text.ts";

type Terms = Record<string, string>;

/** Gives one passage as plain text. `more` are the terms that only this passage has. */
export type Tell = (text: string, more?: Terms) => string;

export function termsFor(who: string, { name, first, look }: Named): Terms {
  const parts = Object.entries({ first, ...PRONOUNS[look] });
  return { [who]: name, ...Object.fromEntries(parts.map(([part, word]) => [`${who}.${part}`, word])) };
}

function roomTerms(shoot: Shoot): Terms {
  return Object.fromEntries(
    SPOTS.flatMap((spot) => {
      const room = roomAt(shoot, spot);
      const { called = `the ${room.name.toLowerCase()}`, in: preposition } = wordsFor(shoot, room);
      return [
        [spot, called],
        [`in ${spot}`, `${preposition} ${called}`],
      ];
    }),
  );
}

export function tellerFor(shoot: Shoot): Tell {
  const { recipe, menace, setting } = shoot;
  const people = Object.entries<Named>({ ...shoot.extras, lost: shoot.lost });
  const terms: Terms = {
    place: shoot.placeName,
    horror: menace.sheet.name.replace(/^The /, "the "),
    ...roomTerms(shoot),
    ...Object.fromEntries(people.flatMap(([who, person]) => Object.entries(termsFor(who, person)))),
  };
  // Nobody says a whole name twice in one breath.
  const again: Terms = {
    place: setting.story.short,
    ...Object.fromEntries(people.map(([who, { first }]) => [who, first])),
  };
  const dice = diceFor(recipe.seed, "signs", recipe.rolls?.story ?? 0);
  const signs = new Map<string, { deck: string[]; used: number }>(
    SIGNS.map((sign) => [sign, { deck: dice.shuffled(menace.story.signs[sign]), used: 0 }]),
  );

  return (text, more = {}) => {
    const said = new Set<string>();
    const told = unwrapped(text).replace(PLACEHOLDER, (placeholder, written: string) => {
      const term = termOf(written);
      const sign = signs.get(term);
      const shorter = said.has(term) ? again[term] : undefined;
      const words = sign ? nth(sign.deck, sign.used++) : (shorter ?? more[term] ?? terms[term]);
      if (words === undefined) throw new RangeError(`${placeholder} has no meaning in "${text}"`);
      said.add(term);
      return /^[A-Z]/.test(written) ? capitalised(words) : words;
    });
    // A title may bring its own mark to the end of a sentence.
    return told.replace(/(?<=[!?])\.(?=\s|$)/g, "");
  };
}
