import { stemOf, SourceError, type Sources } from "../files/sources.ts";
import { BACKDROPS, type Backdrop } from "./backdrops.ts";
import { rimLights, type Lighting } from "./lighting.ts";
import { circle, d, gradient, group, outline, rect, shade, svg, tag } from "./svg.ts";

export const PARTS = "packs/art/parts.svg";

/** What is inside a file's `<svg>` element. */
export function loadDrawing(sources: Pick<Sources, "text">, file: string): string {
  const inner = /<svg\b[^>]*>(.*)<\/svg>\s*$/s.exec(sources.text(file))?.[1];
  if (inner === undefined) throw new SourceError(file, "it needs one <svg> element around everything");
  if (/<text\b/.test(inner))
    throw new SourceError(file, "<text> depends on installed fonts; draw paths instead");
  return inner;
}

/**
 * A bust on a 512-unit square, with the shared face parts that it may `<use>`. The renderer knows no CSS
 * variables, so they are filled in here, and ids are prefixed so that several busts can share a poster.
 */
export function loadFigure(sources: Pick<Sources, "text">, file: string): string {
  const declarations = sources.text(file).matchAll(/--([\w-]+): *(#[0-9a-f]{6})/g);
  const palette = new Map(Array.from(declarations, ([, name, colour]) => [name, colour]));
  const drawing = loadDrawing(sources, file);
  const borrows = [...drawing.matchAll(/href="#([\w-]+)/g)].some(
    ([, id = ""]) => !drawing.includes(`id="${id}"`),
  );
  const figure = (borrows ? loadDrawing(sources, PARTS) : "") + drawing;
  return figure
    .replace(/var\(--([\w-]+)(?:, *(#[0-9a-f]{6}))?\)/g, (_, name: string, fallback?: string) => {
      const colour = palette.get(name) ?? fallback;
      if (colour === undefined) throw new SourceError(file, `set --${name} in the style of <svg>`);
      return colour;
    })
    .replace(/(\bid="|href="#|url\(#)([\w-]+)/g, (_, lead: string, id: string) => {
      if (!figure.includes(`id="${id}"`))
        throw new SourceError(file, `"#${id}" is neither here nor in ${PARTS}`);
      return `${lead}${stemOf(file)}-${id}`;
    });
}

export function portraitSvg(figure: string, lighting: Lighting, backdrop: Backdrop = "sunset"): string {
  return svg(
    640,
    640,
    "0 0 512 512",
    rimLights(lighting),
    BACKDROPS[backdrop](lighting),
    figure,
    gradient("linear", { id: "fade", x2: 0, y2: 1 }, [0.78, "#0a0814", 0], [1, "#0a0814", 0.6]),
    rect(0, 0, 512, 512, "url(#fade)"),
  );
}

/** Cropped to the face, which has to read at 100 pixels. */
export function tokenSvg(figure: string, lighting: Lighting, backdrop: Backdrop = "sunset"): string {
  return svg(
    320,
    320,
    "0 0 512 512",
    rimLights(lighting),
    tag("clipPath", { id: "disc" }, circle(256, 256, 240, "#000")),
    group(
      { "clip-path": "url(#disc)" },
      group(
        { transform: d`translate(256 256) scale(1.2) translate(-256 -236)` },
        BACKDROPS[backdrop](lighting),
        figure,
      ),
    ),
    circle(256, 256, 238, "none", outline("#0a0814", 32)),
    circle(256, 256, 239, "none", outline(shade(lighting.glow, 0.2), 15)),
  );
}
