import * as v from "valibot";
import { Colour } from "../files/sources.ts";
import { tag } from "./svg.ts";

/** The rim light from each side, and the glow behind the head. */
export const Lighting = v.strictObject({ left: Colour, right: Colour, glow: Colour });
export type Lighting = v.InferOutput<typeof Lighting>;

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

/** Gives any group of class `lit` a rim of light from each side. */
export function rimLights({ left, right }: Lighting): string {
  const layers = ["SourceGraphic", "wash", "left", "right"].map((layer) => tag("feMergeNode", { in: layer }));
  const filter = tag(
    "filter",
    { id: "lit", x: 0, y: 0, width: 1, height: 1, "color-interpolation-filters": "sRGB" },
    rim(left, 22, 11, 0.25, "wash"),
    rim(left, 6, 0, 0.95, "left"),
    rim(right, -6, 0, 0.95, "right"),
    tag("feMerge", {}, layers),
  );
  return filter + tag("style", {}, ".lit{filter:url(#lit)}");
}
