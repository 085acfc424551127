// What makes a flat drawing look like a thing on a table: paper, ink, stains and shadows.
import { SourceError, type Sources } from "../files/sources.ts";
import { gradient, svg, tag, type Attributes, type Markup } from "./svg.ts";

/** A drawing's height in units, and about the pixels that a laptop gives it, so a font's size is what is read. */
const HEIGHT = 640;
const PIXELS_PER_UNIT = 1.25;

const SHADOW = tag("feDropShadow", { dx: 2, dy: 4, stdDeviation: 3.5, "flood-opacity": 0.5 });

/** Noise as opacity, `gain * noise + bias`. */
function noise(result: string, frequency: string, octaves: number, gain: number, bias: number): Markup {
  const values = `${"0 ".repeat(15)}${String(gain)} 0 0 0 ${String(bias)}`;
  return [
    tag("feTurbulence", { type: "fractalNoise", baseFrequency: frequency, numOctaves: octaves, seed: 7 }),
    tag("feColorMatrix", { values, result }),
  ];
}

function blur(source: string, stdDeviation: number, result = "blurred"): string {
  return tag("feGaussianBlur", { in: source, stdDeviation, result });
}

function combine(top: string, operator: string, bottom: string, result: string, more?: Attributes): string {
  return tag("feComposite", { in: top, operator, in2: bottom, result, ...more });
}

/** Lays a colour on `base`, wherever `mask` is opaque. */
function tint(base: string, mask: string, colour: string, opacity: number, result: string): Markup {
  return [
    tag("feFlood", { "flood-color": colour, "flood-opacity": opacity, result: "flood" }),
    combine("flood", "in", mask, "tint"),
    combine("tint", "atop", base, result),
  ];
}

/** Blurs the outline, disturbs it and sharpens it again. A displacement map would leave it jagged. */
function ragged(reach: number, frequency: string): Markup {
  return [
    noise("noise", frequency, 3, 1.6, -0.3),
    blur("SourceGraphic", reach, "spread"),
    combine("spread", "arithmetic", "noise", "rough", { k1: 0.9, k2: 0.5, k3: 0, k4: 0 }),
    tag(
      "feComponentTransfer",
      { result: "outline" },
      tag("feFuncA", { type: "linear", slope: reach * 5, intercept: 0.5 - reach * 2 }),
    ),
  ];
}

/** Gives `mask` the shape's own colour, which arithmetic on its opacity would have bleached. */
function recoloured(mask: string): Markup {
  const solid = tag("feFuncA", { type: "linear", slope: 255 });
  return [
    tag("feComponentTransfer", { in: "spread", result: "colour" }, solid),
    combine("colour", "in", mask, "done"),
  ];
}

/** Each is applied by a class of its name, and may spread by `margin` of its shape's size. */
const FINISHES: Record<string, { margin: number; steps: Markup }> = {
  paper: {
    margin: 0.02,
    steps: [
      noise("mottle", "0.011", 3, 1.6, -0.65),
      tint("SourceGraphic", "mottle", "#7a5424", 0.2, "mottled"),
      blur("SourceAlpha", 13),
      combine("SourceAlpha", "out", "blurred", "edge"),
      tint("mottled", "edge", "#6a4014", 0.55, "aged"),
    ],
  },
  wood: {
    margin: 0.02,
    steps: [
      noise("grain", "0.004 0.14", 2, 2.6, -1.05),
      tint("SourceGraphic", "grain", "#2a1408", 0.42, "wood"),
    ],
  },
  ink: {
    margin: 0.02,
    steps: [noise("flow", "0.09", 1, 0.7, 0.62), combine("SourceGraphic", "in", "flow", "ink")],
  },
  worn: {
    margin: 0.1,
    steps: [noise("left", "0.16", 2, 7, -1.75), combine("SourceGraphic", "in", "left", "worn")],
  },
  ragged: { margin: 0.2, steps: [ragged(5, "0.055"), recoloured("outline")] },
  stain: {
    margin: 0.15,
    steps: [
      ragged(7, "0.03"),
      blur("outline", 3),
      combine("outline", "arithmetic", "blurred", "rimmed", { k1: -0.72, k2: 1, k3: 0, k4: 0 }),
      recoloured("rimmed"),
    ],
  },
  soft: { margin: 0.5, steps: blur("SourceGraphic", 11) },
  shadow: { margin: 0.4, steps: SHADOW },
  // The same shadow, for a shape so large that a wide margin would be slow.
  sheet: { margin: 0.035, steps: SHADOW },
};

function fold(id: string, direction: Attributes): string {
  return gradient(
    "linear",
    { id, ...direction },
    [0, "#2a1a08", 0],
    [0.46, "#2a1a08", 0.1],
    [0.5, "#2a1a08", 0.26],
    [0.51, "#ffffff", 0.45],
    [0.56, "#ffffff", 0.14],
    [1, "#ffffff", 0],
  );
}

function materials(): Markup {
  const finishes = Object.entries(FINISHES).map(([id, { margin, steps }]) => {
    const region = { x: -margin, y: -margin, width: 1 + margin * 2, height: 1 + margin * 2 };
    return [
      tag("filter", { id, ...region, "color-interpolation-filters": "sRGB" }, steps),
      tag("style", {}, `.${id}{filter:url(#${id})}`),
    ];
  });
  return [
    finishes,
    fold("fold-across", { x2: 0, y2: 1 }),
    fold("fold-down", { x2: 1, y2: 0 }),
    gradient(
      "linear",
      { id: "steel", y2: 1 },
      [0, "#f4fbff"],
      [0.45, "#93a4b8"],
      [0.55, "#d8e4f0"],
      [1, "#46506a"],
    ),
    gradient("linear", { id: "brass", y2: 1 }, [0, "#fbe9a6"], [0.5, "#c99a3a"], [1, "#6a4614"]),
  ];
}

/** A drawing of any width on a clear background. Unlike other drawings, it may hold `<text>`. */
export function handoutSvg(sources: Sources, file: string): string {
  const pattern = new RegExp(
    `<svg\\b[^>]*viewBox="(0 0 (\\d+) ${String(HEIGHT)})"[^>]*>(.*)</svg>\\s*$`,
    "s",
  );
  const [, viewBox, width, drawing = ""] = pattern.exec(sources.text(file)) ?? [];
  if (viewBox === undefined)
    throw new SourceError(file, `it needs one <svg viewBox="0 0 WIDTH ${String(HEIGHT)}"> around everything`);
  const pixels = (units: number): number => Math.round(units * PIXELS_PER_UNIT);
  return svg(pixels(Number(width)), pixels(HEIGHT), viewBox, materials(), drawing);
}
