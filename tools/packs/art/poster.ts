import { SourceError, type Sources } from "../source.ts";
import { loadDrawing, rimLights } from "./portrait.ts";
import { svg } from "./svg.ts";

const NEON = { left: "#5ff0ff", right: "#ff3d6e", glow: "#d4182b" };

/** A 2:3 drawing, in which `<use href="actor:slug"/>` stands for that actor's bust. */
export function posterSvg(sources: Sources, file: string, cast: { slug: string; figure: string }[]): string {
  const drawing = loadDrawing(sources, file).replace(/<use href="actor:([^"]*)" ?\/>/g, (_, slug: string) => {
    const member = cast.find((candidate) => candidate.slug === slug);
    if (!member) throw new SourceError(file, `"actor:${slug}" is not in the cast`);
    return member.figure;
  });
  return svg(800, 1200, "0 0 800 1200", rimLights(NEON), drawing);
}
