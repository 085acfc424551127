import { SourceError, type Sources } from "../files/sources.ts";
import { rimLights, type Lighting } from "./lighting.ts";
import { loadDrawing } from "./portrait.ts";
import { svg } from "./svg.ts";

/** A 2:3 drawing, in which `<use href="actor:slug"/>` stands for that actor's bust. */
export function posterSvg(
  sources: Sources,
  file: string,
  cast: { slug: string; figure: string }[],
  lighting: Lighting,
): string {
  const drawing = loadDrawing(sources, file).replace(/<use href="actor:([^"]*)" ?\/>/g, (_, slug: string) => {
    const member = cast.find((candidate) => candidate.slug === slug);
    if (!member) throw new SourceError(file, `"actor:${slug}" is not in the cast`);
    return member.figure;
  });
  return svg(800, 1200, "0 0 800 1200", rimLights(lighting), drawing);
}
