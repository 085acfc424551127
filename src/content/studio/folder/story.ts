// The story that the dock runs, as a scenario's story.yaml.
import { slugify } from "../../documents/document.ts";
import type { Data } from "../../files/json.ts";
import type { Game } from "../recipe.ts";
import type { Script } from "../script/script.ts";
import { joined } from "../text.ts";
import { MAP } from "./notes.ts";

export function storyOf(game: Game, script: Script): Data {
  const last = script.acts.length - 1;
  return {
    tagline: script.tagline,
    acts: script.acts.map(({ until, advice, restores, ...act }, index) => ({
      ...act,
      advice: joined([
        index === 0 && script.errands,
        advice,
        until && `End the act when ${until}.`,
        index === last && script.recall?.learned,
      ]),
      ...(act.effect && { map: MAP }),
      reveals: index === last,
      restores: restores && game === "frights",
    })),
    clocks: script.clocks,
    clues: script.clues.map(({ name, room, text, advice, handout }) => ({
      name,
      text,
      advice: `Room ${room.heading}. ${advice}`,
      ...(handout && { handout: slugify(name) }),
    })),
    endings: script.endings.map(({ name, text, conditions }) => ({ name, advice: text, conditions })),
    secrets: Object.fromEntries(script.parts.map(({ person, secret }) => [person.slug, secret.told])),
    locations: script.rooms.map(({ heading, temptation, reward, scare, check }) => ({
      map: MAP,
      room: heading,
      temptation,
      reward,
      scare,
      check,
    })),
  };
}
