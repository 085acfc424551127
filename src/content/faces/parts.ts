// Splits a file of parts into its named pieces, so that a portrait carries only those that it uses.
import { loadDrawing } from "../art/portrait.ts";
import { SourceError, type Sources } from "../files/sources.ts";

export interface Part {
  markup: string;
  file: string;
  /** The ids of the other parts that it refers to. */
  needs: string[];
}

/** The children of a file's `<defs>`, by id. */
export function readParts(sources: Sources, file: string): [string, Part][] {
  const drawing = loadDrawing(sources, file).replace(/<!--.*?-->|<\/?defs>/gs, "");
  const parts: [string, Part][] = [];
  const open: string[] = [];
  let start = 0;
  for (const { 0: whole, 1: closing, 2: name = "", index } of drawing.matchAll(/<(\/?)(\w+)[^>]*>/g)) {
    if (open.length === 0) start = index;
    if (closing) {
      if (open.pop() !== name) throw new SourceError(file, `</${name}> closes nothing`);
    } else if (!whole.endsWith("/>")) open.push(name);
    if (open.length > 0) continue;

    const markup = drawing.slice(start, index + whole.length).replace(/>\s+</g, "><");
    const id = /^<[^>]*\sid="([\w-]+)"/.exec(markup)?.[1];
    if (id === undefined) throw new SourceError(file, `a <${name}> in <defs> needs an id`);
    const needs = Array.from(markup.matchAll(/(?:href="|url\()#([\w-]+)/g), ([, need = ""]) => need);
    parts.push([id, { markup, file, needs: needs.filter((need) => !markup.includes(` id="${need}"`)) }]);
  }
  if (open.length > 0) throw new SourceError(file, `a <${open.join("> and a <")}> is never closed`);
  return parts;
}

/** The markup of these parts, and of all that they need. */
export function definitions(parts: ReadonlyMap<string, Part>, ids: string[]): string[] {
  const wanted = new Set(ids);
  // A Set's loop also visits what is added during it.
  for (const id of wanted) for (const need of parts.get(id)?.needs ?? []) wanted.add(need);
  return [...wanted].map((id) => parts.get(id)?.markup ?? "");
}
