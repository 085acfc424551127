// The cast and the extras, as the files of a scenario's characters/ and extras/.
import type { Data } from "../../files/json.ts";
import type { Frame } from "../parts/frame.ts";
import type { Game } from "../recipe.ts";
import type { ExtraPart, Part } from "../script/people.ts";
import { escaped, paragraphs } from "../text.ts";

function labelled(label: string, text: string): string {
  return `**${label}** ${escaped(text)}`;
}

export function characterSheet(game: Game, part: Part, seat: number): Data {
  const { name, age, lighting, role } = part.person;
  const gear = seat % 2 === 0 ? [...role.scream.gear, role.light] : role.scream.gear;
  return {
    name,
    tagline: role.tagline,
    lighting,
    ...(game === "scream" ? { ...role.scream, gear } : role.frights),
    notes: paragraphs(
      escaped(`${age}. ${part.about}`),
      labelled(game === "scream" ? "What you all know." : "Tonight.", part.past),
      game === "scream" && labelled("Vice.", part.vice),
      labelled("Secret.", part.secret.own),
      labelled("Tie.", part.tie),
    ),
  };
}

export function extraSheet(game: Game, { who, person, about, knows, says }: ExtraPart, frame: Frame): Data {
  return {
    name: person.name,
    tagline: person.role.tagline,
    lighting: person.lighting,
    ...frame.extras[who][game],
    notes: paragraphs(
      escaped(`${person.age}. ${about}`),
      `${labelled("Knows", `${knows}.`)} ${labelled("Says", `"${says}"`)}`,
    ),
  };
}
