import type { Pictures } from "../art/gallery.ts";
import { handoutSvg } from "../art/handout.ts";
import { SourceError, stemOf, type Sources } from "../files/sources.ts";
import { OWNERSHIP, stamped, type PackDocument } from "./document.ts";
import { loadJournal } from "./journal.ts";

export interface Handout {
  slug: string;
  entry: PackDocument;
}

interface HandoutContext {
  sources: Sources;
  gallery: Pictures;
  inserts: { player: Record<string, string> };
}

function imagePage(name: string, file: string, { sources, gallery }: HandoutContext): PackDocument {
  const path = file.replace(/^packs\/|\.svg$/g, "");
  return {
    // No page's title gives a slug with a dot, so this id cannot be a text page's.
    ...stamped(`${path}.svg`),
    name,
    type: "image",
    title: { show: false, level: 1 },
    src: gallery.add(path, handoutSvg(sources, file), file),
    sort: 0,
    ownership: { default: OWNERSHIP.inherit },
  };
}

/** A hidden entry for each Markdown file. One with a drawing beside it opens on that, and its text is the transcript. */
export function loadHandouts(folder: string, context: HandoutContext): Handout[] {
  const { sources, inserts } = context;
  const files = sources.list(folder, "");
  const texts = files.filter((file) => file.endsWith(".md"));
  const drawingOf = (text: string): string => text.replace(/\.md$/, ".svg");
  const stray = files.find((file) => !texts.some((text) => file === text || file === drawingOf(text)));
  if (stray !== undefined)
    throw new SourceError(stray, "this folder takes only .md files, and an .svg of the same name for each");

  return texts.map((file) => {
    const entry = loadJournal(sources, file, {
      inserts: inserts.player,
      links: {},
      ownership: OWNERSHIP.none,
    });
    const drawing = drawingOf(file);
    const pictures = files.includes(drawing) ? [imagePage(entry.name, drawing, context)] : [];
    return { slug: stemOf(file), entry: { ...entry, pages: [...pictures, ...entry.pages] } };
  });
}
