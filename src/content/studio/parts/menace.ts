// A Horror or a monster, and the story that comes with it.
import * as v from "valibot";
import { ACT_EFFECTS } from "../../../rules/outline/outline.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import { BACKDROP_KINDS } from "../../art/backdrops.ts";
import { Lighting } from "../../art/lighting.ts";
import { loadFigure } from "../../art/portrait.ts";
import { GearSource } from "../../documents/items.ts";
import { ClockSize } from "../../documents/outline.ts";
import { SoundName } from "../../documents/playlists.ts";
import { Id } from "../../faces/face.ts";
import { SourceError, stemOf, Text, type Sources } from "../../files/sources.ts";
import type { Game } from "../recipe.ts";
import { checkAppearance, ExtraRole, SEATS, type Stock } from "./people.ts";
import { atLeast, distinct, Fixed, PRONOUNS, Prose, proseWith, SIGNS, SPOTS } from "./prose.ts";

const FOLDERS = { scream: "packs/studio/horrors", frights: "packs/studio/monsters" };
const RETURNING = "packs/studio/returning";
const DEFAULT_PICTURES = { scream: "horror", frights: "frightsMonster" };

const PITCH_TABLES = {
  complication: "packs/pitch-tables/the-complication.yaml",
  falseVictory: "packs/pitch-tables/the-false-victory.yaml",
  lastShot: "packs/pitch-tables/the-last-shot.yaml",
};
type PitchLine = keyof typeof PITCH_TABLES;
const Rows = atLeast(1, v.number());

const Spot = v.picklist(SPOTS);
const Personal = proseWith(...Object.keys(PRONOUNS.you));

const ACT = {
  title: Fixed,
  line: Fixed,
  advice: Prose,
  sound: v.optional(SoundName),
  effect: v.optional(v.picklist(ACT_EFFECTS)),
  restores: v.optional(v.boolean(), false),
};

const Clock = v.strictObject({
  name: Fixed,
  size: v.optional(ClockSize),
  secret: v.optional(v.boolean(), false),
  sound: v.optional(SoundName),
  advice: Prose,
});

const Clue = v.strictObject({
  name: Fixed,
  room: Spot,
  text: Prose,
  advice: Prose,
  handout: v.optional(v.strictObject({ title: Fixed, text: Prose })),
});

const Gear = v.strictObject({ room: Spot, hidden: v.optional(v.boolean(), false), item: GearSource });
const Ending = v.strictObject({
  name: Fixed,
  text: Prose,
  conditions: v.pipe(atLeast(2, Prose), distinct(String)),
});

const Story = v.strictObject({
  line: Fixed,
  backdrop: v.picklist(BACKDROP_KINDS),
  titles: atLeast(1, Fixed),
  taglines: atLeast(1, Fixed),
  teaser: Prose,
  legend: Prose,
  origins: atLeast(1, Prose),
  past: Prose,
  returns: Prose,
  rules: atLeast(1, Prose),
  signs: v.strictObject(v.entriesFromList(SIGNS, atLeast(1, Fixed))),
  omens: atLeast(1, Prose),
  // The first act's text is the cold open, and the last has the endings to stop it.
  acts: v.pipe(
    v.strictTuple([
      v.strictObject({ ...ACT, until: Prose }),
      v.strictObject({ ...ACT, text: Prose, until: Prose }),
      v.strictObject({ ...ACT, text: Prose }),
    ]),
    v.check(
      (acts) => new Set(acts.map(({ title }) => title)).size === acts.length,
      "must have different titles",
    ),
  ),
  clocks: v.pipe(
    atLeast(1, Clock),
    distinct(({ name }) => name),
  ),
  clues: v.pipe(
    atLeast(1, Clue),
    distinct(({ name }) => name),
  ),
  gear: v.pipe(
    atLeast(0, Gear),
    distinct(({ item }) => item.name),
  ),
  endings: v.pipe(
    atLeast(1, Ending),
    distinct(({ name }) => name),
  ),
  nobody: Prose,
  pursuit: Prose,
  hook: Prose,
  secrets: atLeast(SEATS, v.strictObject({ text: Personal, trace: Personal })),
  witness: v.strictObject({ ...ExtraRole.entries, room: Spot }),
  scares: v.array(v.strictObject({ room: Spot, text: Prose, check: v.optional(v.picklist(SKILLS)) })),
  content: Prose,
  soften: Prose,
  // A monster's advice has a false victory of its own.
  pitch: v.strictObject({ complication: Rows, falseVictory: v.optional(Rows), lastShot: Rows }),
});

/** The rest of the file is checked as any Horror's or monster's is, when the compendium is built. */
const Sheet = v.looseObject({ name: Text, lighting: Lighting, from: v.optional(Id) });

export interface Menace {
  /** Empty for the understudy of a returning Horror that is not the studio's. */
  slug: string;
  game: Game;
  folder: string;
  /** A scenario's `horror.yaml`, as it would parse. */
  sheet: { name: string; lighting: Lighting };
  /** The file that holds its bust, and the bust. */
  drawing: string;
  figure: string;
  /** Its portrait's name under `assets/`. */
  picture: string;
  story: v.InferOutput<typeof Story>;
  /** The rows of the pitch tables that suit it. */
  pitch: Record<PitchLine, string[]>;
}

function loadStory(sources: Sources, file: string, stock: Stock): Pick<Menace, "story" | "pitch"> {
  const story = sources.data(file, Story);
  checkAppearance(file, story.witness, stock);
  const rows = (line: PitchLine): string[] => {
    const table = sources.data(PITCH_TABLES[line], v.array(Text));
    return (story.pitch[line] ?? []).map((row) => {
      const text = table[row - 1];
      if (text === undefined) throw new SourceError(file, `pitch.${line} has no row ${row}`);
      return text;
    });
  };
  return {
    story,
    pitch: {
      complication: rows("complication"),
      falseVictory: rows("falseVictory"),
      lastShot: rows("lastShot"),
    },
  };
}

export function loadMenaces(sources: Sources, game: Game, stock: Stock): Menace[] {
  return sources.list(FOLDERS[game], "").map((folder) => {
    const { from, ...sheet } = sources.data(`${folder}/horror.yaml`, Sheet);
    const drawing = from ? `packs/frights-monsters/portraits/${from}.svg` : `${folder}/portrait.svg`;
    return {
      slug: stemOf(folder),
      game,
      folder,
      sheet,
      drawing,
      figure: loadFigure(sources, drawing),
      picture: from ? `frights-monsters/${from}` : folder.replace("packs/", ""),
      ...loadStory(sources, `${folder}/story.yaml`, stock),
    };
  });
}

/** For a sequel whose Horror is not the studio's: a story that suits any, and a sheet to hold its place. */
export function loadUnderstudy(sources: Sources, game: Game, stock: Stock): Menace {
  const drawing = `packs/art/${DEFAULT_PICTURES[game]}.svg`;
  return {
    slug: "",
    game,
    folder: RETURNING,
    sheet: sources.data(`${RETURNING}/${game}.yaml`, Sheet),
    drawing,
    figure: loadFigure(sources, drawing),
    picture: `defaults/${DEFAULT_PICTURES[game]}`,
    ...loadStory(sources, `${RETURNING}/story.yaml`, stock),
  };
}
