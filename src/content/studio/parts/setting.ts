// A kind of place: its plan, and the words that go with it.
import * as v from "valibot";
import { HOPE_TRIGGERS } from "../../../rules/scream/hope.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import { loadSkyline } from "../../art/skyline.ts";
import { Colour, SourceError, stemOf, Text, type Sources } from "../../files/sources.ts";
import { loadPlace, type Place } from "../places/index.ts";
import { checkAppearance, checkGear, ExtraRole, type Stock } from "./people.ts";
import { atLeast, Fixed, NAMED_SPOTS, Prose } from "./prose.ts";

const PLACES = "packs/studio/places";

const Room = v.strictObject({
  /** As a sentence names it, if that is not "the" and its name. */
  called: v.optional(Fixed),
  /** The word that puts somebody there. */
  in: v.optional(Fixed, "in"),
  text: Prose,
  temptation: Prose,
  reward: v.picklist(HOPE_TRIGGERS),
  scare: Prose,
  check: v.picklist(SKILLS),
});

const Story = v.strictObject({
  names: atLeast(1, Fixed),
  short: Fixed,
  colour: Colour,
  bond: Prose,
  occasions: atLeast(1, v.strictObject({ blurb: Prose, text: Prose })),
  openings: atLeast(1, Prose),
  errands: Prose,
  spots: v.strictObject(v.entriesFromList(NAMED_SPOTS, Text)),
  keeper: ExtraRole,
  help: ExtraRole,
  /** The room that each piece lies in. */
  gear: v.record(v.string(), Text),
  getaway: v.strictObject({ name: Fixed, text: Prose, needs: Prose }),
  content: Prose,
  rooms: v.record(v.string(), Room),
});

export interface Setting {
  place: Place;
  story: v.InferOutput<typeof Story>;
  /** For the poster. */
  skyline: string;
}

function* mistakesIn({ place, story }: Setting): Generator<string> {
  const ids = place.rooms.map(({ id }) => id);
  for (const id of ids) if (!(id in story.rooms)) yield `rooms.${id} is missing, and plan.yaml has it`;
  for (const id of Object.keys(story.rooms)) if (!ids.includes(id)) yield `rooms.${id} is not in plan.yaml`;
  const always = place.rooms.filter(({ optional }) => !optional).map(({ id }) => id);
  for (const field of ["spots", "gear"] as const) {
    for (const [key, id] of Object.entries(story[field])) {
      if (!always.includes(id))
        yield `${field}.${key} must be a room that every plan has: ${always.join(", ")}`;
    }
  }
}

export function loadSettings(sources: Sources, stock: Stock): Setting[] {
  return sources.list(PLACES, "").map((folder) => {
    const file = `${folder}/story.yaml`;
    const story = sources.data(file, Story);
    const setting = {
      place: loadPlace(sources, stemOf(folder)),
      story,
      skyline: loadSkyline(sources, `${folder}/skyline.svg`),
    };
    const [mistake] = mistakesIn(setting);
    if (mistake !== undefined) throw new SourceError(file, mistake);
    for (const extra of [story.keeper, story.help]) checkAppearance(file, extra, stock);
    checkGear(file, Object.keys(story.gear), stock);
    return setting;
  });
}
