import { d, gradient, group, rect, shade, svg, times } from "./svg.ts";

/** A pale icon on a glowing ground with scan lines, like a paused tape. */
export function iconSvg(body: string, colour: string): string {
  const icon = (offset: number, color: string): string =>
    group({ transform: d`translate(${66 + offset} ${66 + offset}) scale(0.73)`, color }, body);
  return svg(
    256,
    256,
    "0 0 512 512",
    gradient(
      "radial",
      { id: "ground", cy: 0.42, r: 0.75 },
      [0, colour],
      [0.6, shade(colour, -0.45)],
      [1, shade(colour, -0.85)],
    ),
    rect(0, 0, 512, 512, "url(#ground)"),
    times(32, (line) => rect(0, line * 16, 512, 6, "#000", { opacity: 0.1 })),
    icon(12, shade(colour, -0.88)),
    icon(0, "#fbf0dc"),
  );
}
