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

function deepened({ darknessLevel }: Mood, step: 1 | 2 | 3): Mood {
  const deeper = Math.round(100 * (darknessLevel + ((DEEPEST_DARK - darknessLevel) * step) / 3)) / 100;
  return { darknessLevel: deeper, base: TINTS[step], dark: TINTS[step] };
}

export function deepen(hauntings: Haunting[], scene: SceneState, step: 1 | 2 | 3): Edit[] {
  const key = { kind: "mood", scene: scene.id, id: scene.id } as const;
  const earlier = hauntingOf(hauntings, key)?.edit as Edit<"mood"> | undefined;
  if (earlier && earlier.after.dark.intensity >= TINTS[step].intensity) return [];
  const mood = deepened(earlier?.before ?? scene.mood, step);
  const after = { ...mood, darknessLevel: Math.max(mood.darknessLevel, scene.mood.darknessLevel) };
  return [{ ...key, before: scene.mood, after }];
}

/** A scene that is made sinister while it is blacked out can still be lit again, and is then as sinister. */
export function outlastingBlackout(hauntings: Haunting[], edit: Edit, step: 1 | 2 | 3): Haunting | undefined {
  const blackout = hauntingOf(hauntings, edit);
  if (!blackout?.ending || blackout.edit.kind !== "mood") return undefined;
  return { ...blackout, edit, ending: { value: deepened(blackout.edit.before, step) } };
}

/** For a scene that is lit from nowhere, and so has no light that could go out. */
export function blackOut({ id, mood, daylight }: SceneState): Edit[] {
  return [
    { kind: "mood", scene: id, id, before: mood, after: { ...mood, darknessLevel: 1 } },
    { kind: "daylight", scene: id, id, before: daylight, after: false },
  ];
}
