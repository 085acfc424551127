// A film as the files of a scenario's folder, which docs/compendia.md describes.
import { slugify } from "../../documents/document.ts";
import type { StoredFiles } from "../../files/stored.ts";
import type { Draft } from "../draft.ts";
import type { Studio } from "../studio.ts";
import { escaped, paragraphs } from "../text.ts";
import { handoutOf, MAP, notesOf } from "./notes.ts";
import { characterSheet, extraSheet } from "./sheets.ts";
import { storyOf } from "./story.ts";

function under<T>(directory: string, files: [name: string, content: T][]): Record<string, T> {
  return Object.fromEntries(files.map(([name, content]) => [`${directory}/${name}`, content]));
}

export function folderOf(
  studio: Studio,
  { shoot, script, backdrop, preview }: Draft,
  directory: string,
): StoredFiles {
  const { menace, plan, setting, recipe } = shoot;
  const { game } = recipe;
  const adventure = {
    ...(game === "frights" && { game }),
    name: script.title,
    caption: script.tagline,
    description: paragraphs(escaped(script.blurb), studio.frame[game].billing),
    colour: setting.story.colour,
    backdrop,
    lighting: menace.sheet.lighting,
    maps: [MAP],
  };
  const extras = Object.fromEntries(script.extras.map(({ person, room }) => [person.slug, room.spot]));
  const gear = script.gear.map(({ slug, room, ...piece }) => [
    slug,
    { ...piece, map: MAP, room: room.heading },
  ]);

  const data = under<unknown>(directory, [
    ["adventure.yaml", adventure],
    ["horror.yaml", menace.sheet],
    ["story.yaml", storyOf(game, script)],
    ["gear.yaml", Object.fromEntries(gear)],
    [`${MAP}.yaml`, { ...plan.source, extras }],
    ...script.parts.map((part, seat): [string, unknown] => [
      `characters/${part.person.slug}.yaml`,
      characterSheet(game, part, seat),
    ]),
    ...script.extras.map((part): [string, unknown] => [
      `extras/${part.person.slug}.yaml`,
      extraSheet(game, part, studio.frame),
    ]),
  ]);
  const texts = under(directory, [
    ["journal.md", notesOf(studio, shoot, script)],
    ["poster.svg", preview.posterSvg],
    ["portraits/horror.svg", studio.sources.text(menace.drawing)],
    ...[...script.parts, ...script.extras].map(({ person }): [string, string] => [
      `portraits/${person.slug}.svg`,
      person.drawing,
    ]),
    ...script.clues.flatMap((clue): [string, string][] => {
      const handout = handoutOf(clue);
      return handout ? [[`handouts/${slugify(clue.name)}.md`, handout]] : [];
    }),
  ]);
  return { texts, data };
}
