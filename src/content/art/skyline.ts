// A place seen from the road at night, 800 units by 300, which takes its colours from a poster's lighting.
import { SourceError, type Sources } from "../files/sources.ts";
import type { Lighting } from "./lighting.ts";
import { loadDrawing } from "./portrait.ts";
import { mix, shade } from "./svg.ts";

const PAINTS = new Map<string, (lighting: Lighting) => string>([
  ["ink", ({ glow }) => shade(glow, -0.92)],
  ["far", ({ glow }) => shade(glow, -0.62)],
  ["wall", ({ glow }) => mix(shade(glow, -0.6), "#2c2c48", 0.5)],
  ["trim", ({ glow, left }) => shade(mix(glow, left, 0.6), -0.35)],
  ["lamp", () => "#ffd98a"],
  ["neon", ({ right }) => right],
]);
const PAINT = /var\(--([\w-]+)\)/g;

export function loadSkyline(sources: Pick<Sources, "text">, file: string): string {
  const drawing = loadDrawing(sources, file);
  for (const [, name = ""] of drawing.matchAll(PAINT)) {
    if (PAINTS.has(name)) continue;
    throw new SourceError(file, `--${name} is not a skyline's colour; use ${[...PAINTS.keys()].join(", ")}`);
  }
  return drawing;
}

export function paintSkyline(skyline: string, lighting: Lighting): string {
  return skyline.replace(PAINT, (_, name: string) => PAINTS.get(name)?.(lighting) ?? "none");
}
