// The three guides, in any language. This file gives their order and their shape, and lang/ every word.
import { GAME_LINK } from "../../rules/scream/address.ts";
import { HOPE_MOVES, HOPE_RULES, MAX_HOPE } from "../../rules/scream/hope.ts";
import { COLUMNS } from "../../rules/scream/moves.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import type { Words } from "../../rules/shared/words.ts";
import { block, grid, type Key, list, type Say } from "./markup.ts";
import { type Row, tableWords } from "./tables.ts";

export const GUIDES = ["player", "horror", "frights"] as const;

export type GuideId = (typeof GUIDES)[number];

export interface GuidePage {
  /** Its id in the compendium is made from this, so it never changes. */
  slug: string;
  title: string;
  html: string;
}

export interface Guide {
  title: string;
  pages: GuidePage[];
}

type SectionsOf<Id extends GuideId, Lines = Words["Guide"][Id]> = {
  [Name in keyof Lines & string as `${Id}.${Name}`]: keyof Lines[Name] & string;
};

/** The names of the lines in each section, such as `player.roll`. */
type Sections = SectionsOf<"player"> & SectionsOf<"horror"> & SectionsOf<"frights">;

/** The example in Frights! itself. */
const EXAMPLE = { you: ["6", "4", "**4**", "2", "1", ""], monster: ["6", "4", "3", "3", "2", "1"] };

class Writer {
  readonly #details: Record<string, string | number>;

  constructor(readonly say: Say) {
    const moves = HOPE_MOVES.map((id) => {
      const priced = { name: `**${say(`HopeMove.${id}.name`)}**`, cost: HOPE_RULES[id].cost };
      return [id, say("Guide.priced", priced)] as const;
    });
    this.#details = { ...Object.fromEntries(moves), most: MAX_HOPE, link: GAME_LINK };
  }

  lines<Stem extends keyof Sections>(stem: Stem, ...names: Sections[Stem][]): string[] {
    return names.map((name) => this.say(["Guide", stem, name].join(".") as Key, this.#details));
  }

  /** A paragraph for each name, and a heading for `title`. */
  prose<Stem extends keyof Sections>(stem: Stem, ...names: Sections[Stem][]): string {
    return this.lines(stem, ...names)
      .map((line, index) => block(names[index] === "title" ? "h2" : "p", line))
      .join("");
  }

  bullets<Stem extends keyof Sections>(stem: Stem, ...names: Sections[Stem][]): string {
    return list("ul", this.lines(stem, ...names));
  }

  steps<Stem extends keyof Sections>(stem: Stem, ...names: Sections[Stem][]): string {
    return list("ol", this.lines(stem, ...names));
  }

  entries(tag: "ul" | "ol", rows: Omit<Row, "id">[]): string {
    const lines = rows.map(({ name, text }) => this.say("Guide.entry", { name, text }));
    return list(tag, lines);
  }

  page(slug: string, title: Key, blocks: string[]): GuidePage {
    return { slug, title: this.say(title), html: blocks.join("") };
  }

  rulings(...blocks: string[]): GuidePage {
    return this.page("rulings-and-credits", "Guide.rulings.title", [
      block("p", this.say("Guide.rulings.intro")),
      ...blocks,
      block("p", this.say("Guide.credit", this.#details)),
    ]);
  }
}

function playerPages(w: Writer): GuidePage[] {
  const { say } = w;
  const skills = SKILLS.map((id) => ({ name: say(`Skill.${id}.name`), text: say(`Skill.${id}.text`) }));
  const moves = HOPE_MOVES.map((id) => [
    `**${say(`HopeMove.${id}.name`)}**`,
    String(HOPE_RULES[id].cost),
    say(`HopeMove.${id}.text`),
  ]);
  return [
    w.page("the-basics", "Guide.player.basics.title", [
      w.prose("player.basics", "intro"),
      w.prose("player.character", "title", "text"),
      w.entries("ul", skills),
      w.prose("player.roll", "title", "intro"),
      w.bullets("player.roll", "clean", "price"),
      w.prose("player.roll", "hope", "targets"),
      w.prose("player.gear", "title", "text"),
      w.prose("player.safety", "title"),
      w.bullets("player.safety", "xCard", "lines", "comforts"),
      w.prose("player.map", "title", "text", "keys"),
    ]),
    w.page("hope", "Guide.player.hope.title", [
      w.prose("player.earn", "title", "text"),
      w.entries("ul", tableWords(say)["earning-hope"].rows),
      w.prose("player.spend", "title", "text"),
      grid(w.lines("player.spend", "move", "cost", "effect"), moves),
    ]),
    w.page("dying-and-after", "Guide.player.dying.title", [
      w.prose("player.dying", "text", "after", "back", "ending"),
    ]),
    w.rulings(
      w.bullets("player.rulings", "earning", "stacking", "settling", "attack", "dying", "saves", "defaults"),
    ),
  ];
}

function horrorPages(w: Writer): GuidePage[] {
  const { say } = w;
  const tables = tableWords(say);
  const opening = COLUMNS.map((column) => [String(column), say(`Guide.horror.columns.${column}`)]);
  return [
    w.page("running-the-night", "Guide.horror.running.title", [
      w.prose("horror.running", "intro"),
      w.prose("horror.dock", "title", "intro"),
      w.bullets("horror.dock", "moves", "ask", "face", "map", "undo"),
      w.prose("horror.dock", "board"),
      w.prose("horror.loop", "title"),
      w.steps("horror.loop", "describe", "ask", "result", "move"),
      w.prose("horror.loop", "horror"),
      w.prose("horror.map", "title", "text", "whisper"),
      w.prose("horror.gear", "title", "text", "lights"),
      w.prose("horror.death", "title", "text"),
      grid(w.lines("horror.columns", "column", "when"), opening),
      w.prose("horror.safety", "title", "text"),
      w.prose("horror.ending", "title", "text"),
      w.prose("horror.scenarios", "title", "text", "story", "aside"),
      w.prose("horror.film", "title"),
      w.bullets("horror.film", "escalate", "reveal", "lines", "table", "end"),
    ]),
    w.page("the-moves", "Guide.horror.moves.title", [
      w.prose("horror.moves", "intro"),
      ...COLUMNS.flatMap((column) => [
        block("h2", say("Column.title", { column })),
        w.entries("ol", tables[`column-${column}`].rows),
      ]),
      block("h2", tables["free-moves"].name),
      w.prose("horror.moves", "free"),
      w.entries("ol", tables["free-moves"].rows),
    ]),
    w.rulings(
      w.bullets("horror.rulings", "seats", "owed", "caps", "conditions", "gear", "fightingChance", "kill"),
      w.prose("horror.rulings", "hiding"),
    ),
  ];
}

function frightsPages(w: Writer): GuidePage[] {
  const { say } = w;
  const places = EXAMPLE.you.map((_, index) => say("Guide.frights.example.place", { place: index + 1 }));
  const sides = (["you", "monster"] as const).map((id) => [
    say(`Guide.frights.example.${id}`),
    ...EXAMPLE[id],
  ]);
  return [
    w.page("the-picture", "Guide.frights.picture.title", [w.prose("frights.picture", "credit", "text")]),
    w.page("the-author-s-rules", "Guide.frights.rules.title", [
      w.prose("frights.rules", "intro"),
      w.bullets("frights.rules", "pools", "monster", "situation", "roll", "damage", "empty", "afterwards"),
      grid([say("Guide.frights.example.side"), ...places], sides),
      w.prose("frights.rules", "example"),
    ]),
    w.page("our-rulings", "Guide.frights.rulings.title", [
      w.prose("frights.rulings", "intro"),
      w.bullets(
        "frights.rulings",
        "pools",
        "specialties",
        "monstrous",
        "damage",
        "ties",
        "several",
        "restoring",
      ),
      w.prose("frights.rulings", "ours"),
    ]),
    w.page("at-the-table", "Guide.frights.table.title", [
      w.steps("frights.table", "game", "build", "situation", "answer", "push"),
      w.prose("frights.table", "dock", "board"),
      w.prose("frights.advice", "title", "monstrous", "threats"),
    ]),
  ];
}

const PAGES = { player: playerPages, horror: horrorPages, frights: frightsPages };

export function writeGuide(id: GuideId, say: Say): Guide {
  return { title: say(`Guide.${id}.title`), pages: PAGES[id](new Writer(say)) };
}
