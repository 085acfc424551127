import { describe, expect, it } from "vitest";
import { Gallery } from "../../src/content/art/gallery.ts";
import { idFor } from "../../src/content/documents/document.ts";
import { loadHandouts, type Handout } from "../../src/content/documents/handouts.ts";
import { mediaIn } from "../../src/content/scenario/media.ts";
import { asset } from "../../src/rules/shared/system.ts";
import { scratch } from "../scratch.fixture.ts";
import { scenarios, shipped } from "./shipped.fixture.ts";
import { SourceFiles } from "./source-files.ts";

const drawings = shipped.pictures.filter(({ file }) => file.includes("/handouts/"));

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

/** What a drawing says or describes, without its dressing. */
function letteringOf(svg: string): string {
  return Array.from(svg.matchAll(/<(text|desc)\b([^>]*)>(.*?)<\/\1>/gs))
    .filter(([, , attributes = ""]) => !attributes.includes('aria-hidden="true"'))
    .map(([, , , content = ""]) => content.replace(/<[^>]*>/g, ""))
    .join(" ");
}

describe("the shipped handouts", () => {
  it("each have a picture", () => {
    expect(drawings).toHaveLength(scenarios.flatMap(({ journal }) => journal.slice(1)).length);
  });

  it.each(drawings)("$file has the words of its transcript, in order", ({ file, svg }) => {
    const markdown = new SourceFiles().text(file.replace(/svg$/, "md"));
    expect(wordsIn(letteringOf(svg))).toEqual(wordsIn(markdown.slice(markdown.indexOf("\n## "))));
  });
});

describe("a folder of handouts", () => {
  const NOTE = { "packs/a/handouts/note.md": "# A Note\n\n## Run\n\nNow." };
  const DRAWING = '<svg viewBox="0 0 800 640"></svg>';
  const transcript = { _id: idFor("a/handouts/note/run"), type: "text", sort: 100_000 };

  function load(files: Record<string, string>): Handout[] {
    const sources = new SourceFiles(scratch(files));
    const gallery = new Gallery(new SourceFiles());
    return loadHandouts("packs/a/handouts", { sources, gallery, inserts: { player: {} } });
  }

  it("gives only a text page to one with no drawing", () => {
    expect(load(NOTE)).toMatchObject([{ slug: "note", entry: { pages: [transcript] } }]);
  });

  it("puts a drawing first, where sharing finds it, and keeps the text page's id", () => {
    const handouts = load({ ...NOTE, "packs/a/handouts/note.svg": DRAWING });
    const src = asset("a/handouts/note.webp");
    const pages = [{ name: "A Note", type: "image", src, sort: 0 }, transcript];
    expect(handouts).toMatchObject([{ entry: { _id: idFor("a/handouts/note"), pages } }]);
    expect(mediaIn(handouts)).toEqual([src]);
  });

  it.each(["notes.svg", "note.png"])("refuses %s, which would ship nothing", (name) => {
    expect(() => load({ ...NOTE, [`packs/a/handouts/${name}`]: DRAWING })).toThrow(
      `${name}: this folder takes only .md files`,
    );
  });
});
