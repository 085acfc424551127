import * as v from "valibot";
import { Colour, SourceError, type Sources } from "../source.ts";
import { circle, d, gradient, group, mix, outline, rect, shade, svg, tag, times } from "./svg.ts";

const PARTS = "packs/art/parts.svg";

/** The rim light from each side, and the disc behind the head. */
export const Lighting = v.strictObject({ left: Colour, right: Colour, glow: Colour });
export type Lighting = v.InferOutput<typeof Lighting>;

/** What is inside a file's `<svg>` element. */
export function loadDrawing(sources: Sources, file: string): string {
  const inner = /<svg\b[^>]*>(.*)<\/svg>\s*$/s.exec(sources.text(file))?.[1];
  if (inner === undefined) throw new SourceError(file, "it needs one <svg> element around everything");
  if (/<text\b/.test(inner))
    throw new SourceError(file, "<text> depends on installed fonts; draw paths instead");
  return inner;
}

/** A bust on a 512-unit square, with the shared face parts that it may `<use>`. */
export function loadFigure(sources: Sources, file: string): string {
  const figure = loadDrawing(sources, PARTS) + loadDrawing(sources, file);
  for (const [, id = ""] of figure.matchAll(/href="#([^"]+)"/g)) {
    if (!figure.includes(`id="${id}"`))
      throw new SourceError(file, `"#${id}" is neither here nor in ${PARTS}`);
  }
  return figure;
}

/** Colours the strip of the figure that a copy of it, moved by `dx`, leaves uncovered. */
function rim(colour: string, dx: number, blur: number, opacity: number, result: string): string[] {
  return [
    tag("feOffset", { in: "SourceAlpha", dx, dy: Math.abs(dx) * 0.4 }),
    blur > 0 ? tag("feGaussianBlur", { stdDeviation: blur }) : "",
    tag("feComposite", { in: "SourceAlpha", operator: "out", result: "edge" }),
    tag("feFlood", { "flood-color": colour, "flood-opacity": opacity }),
    tag("feComposite", { in2: "edge", operator: "in", result }),
  ];
}

/** A group of class `lit` takes a hard rim from each side; one of class `softly-lit`, a thinner one. */
export function rimLights({ left, right }: Lighting): string {
  const filter = (id: string, width: number): string =>
    tag(
      "filter",
      { id, x: 0, y: 0, width: 1, height: 1, "color-interpolation-filters": "sRGB" },
      rim(left, width * 4, width * 2, 0.3, "wash"),
      rim(left, width, 0, 0.95, "left"),
      rim(right, -width, 0, 0.95, "right"),
      tag(
        "feMerge",
        {},
        ["SourceGraphic", "wash", "left", "right"].map((layer) => tag("feMergeNode", { in: layer })),
      ),
    ) + tag("style", {}, `.${id}{filter:url(#${id})}`);
  return filter("lit", 5.5) + filter("softly-lit", 3.5);
}

/** A setting sun cut by blinds. */
function backdrop({ glow, left }: Lighting): string[] {
  const night = shade(glow, -0.9);
  return [
    gradient("radial", { id: "haze", cy: 0.45, r: 0.7 }, [0.4, shade(glow, -0.5)], [1, night]),
    gradient(
      "linear",
      { id: "sun", x2: 0, y2: 1 },
      [0, mix(glow, left, 0.2)],
      [0.45, glow],
      [1, shade(glow, -0.6)],
    ),
    tag(
      "mask",
      { id: "blinds" },
      rect(0, 0, 512, 512, "#fff"),
      times(9, (slat) => rect(0, 214 + slat * 26, 512, 2 + slat * 2.2, "#000")),
    ),
    rect(0, 0, 512, 512, "url(#haze)"),
    circle(256, 236, 218, "url(#sun)", { mask: "url(#blinds)" }),
  ];
}

export function portraitSvg(figure: string, lighting: Lighting): string {
  return svg(
    640,
    640,
    "0 0 512 512",
    rimLights(lighting),
    backdrop(lighting),
    figure,
    gradient("linear", { id: "fade", x2: 0, y2: 1 }, [0.78, "#0a0814", 0], [1, "#0a0814", 0.6]),
    rect(0, 0, 512, 512, "url(#fade)"),
  );
}

/** Cropped to the face, which has to read at 100 pixels. */
export function tokenSvg(figure: string, lighting: Lighting): string {
  return svg(
    320,
    320,
    "0 0 512 512",
    rimLights(lighting),
    tag("clipPath", { id: "disc" }, circle(256, 256, 240, "#000")),
    group(
      { "clip-path": "url(#disc)" },
      group({ transform: d`translate(256 256) scale(1.2) translate(-256 -236)` }, backdrop(lighting), figure),
    ),
    circle(256, 256, 238, "none", outline("#0a0814", 32)),
    circle(256, 256, 239, "none", outline(shade(lighting.glow, 0.2), 15)),
  );
}
