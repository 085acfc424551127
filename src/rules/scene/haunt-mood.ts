// The edits that darken a whole scene.
import { hauntingOf } from "./hauntings.ts";
import type { Edit, Haunting, Mood, SceneState } from "./types.ts";

const DEEPEST_DARK = 0.95;
/** Sick green, bruise violet, blood red. */
const TINTS = {
  1: { hue: 0.3, intensity: 0.15 },
  2: { hue: 0.76, intensity: 0.3 },
  3: { hue: 0, intensity: 0.5 },
};

export function deepen(hauntings: Haunting[], scene: SceneState, step: 1 | 2 | 3): Edit[] {
  const key = { kind: "mood", scene: scene.id, id: scene.id } as const;
  const earlier = hauntingOf(hauntings, key)?.edit as Edit<"mood"> | undefined;
  const tint = TINTS[step];
  if (earlier && earlier.after.dark.intensity >= tint.intensity) return [];
  const { darknessLevel: original } = earlier?.before ?? scene.mood;
  const deeper = Math.round(100 * (original + ((DEEPEST_DARK - original) * step) / 3)) / 100;
  const after: Mood = { darknessLevel: Math.max(deeper, scene.mood.darknessLevel), base: tint, dark: tint };
  return [{ ...key, before: scene.mood, after }];
}

/** For a scene that is lit from nowhere, and so has no light that could go out. */
export function blackOut({ id, mood, daylight }: SceneState): Edit[] {
  return [
    { kind: "mood", scene: id, id, before: mood, after: { ...mood, darknessLevel: 1 } },
    { kind: "daylight", scene: id, id, before: daylight, after: false },
  ];
}
