/** The settings that a token's light, an ambient light and a scene's global light share. */
import type { SchemaField } from "../data/containers.ts";
import { ColorField, type NumberField, StringField } from "../data/fields.ts";
import { flag, group, integer, number } from "./schemas.ts";

/** The levels of the scene's darkness at which a light shines. */
export interface DarknessRange {
  min: number;
  max: number;
}

export interface LightData {
  dim: number;
  bright: number;
  angle: number;
  alpha: number;
  color: string | null;
  darkness: DarknessRange;
}

const share = (initial: number): NumberField => number(initial, { min: 0, max: 1 });
const darkness = (): SchemaField => group({ min: share(0), max: share(1) });

export function lightData(): SchemaField {
  return group({
    dim: number(0, { min: 0 }),
    bright: number(0, { min: 0 }),
    angle: number(360, { min: 0, max: 360 }),
    alpha: share(0.5),
    luminosity: share(0.5),
    attenuation: share(0.5),
    color: new ColorField(),
    animation: group({
      type: new StringField({ nullable: true, blank: false, initial: null }),
      speed: integer(5, { min: 0, max: 10 }),
      intensity: integer(5, { min: 1, max: 10 }),
      reverse: flag(),
    }),
    darkness: darkness(),
  });
}

export function globalLightData(): SchemaField {
  return group({ enabled: flag(), bright: flag(), darkness: darkness() });
}
