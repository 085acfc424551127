// Flicker happens on each client and is never saved, so that each user can do without it.
import type { Haunting } from "../../rules/scene/types.ts";
import { allows, allowsMotion } from "../comforts.ts";
import { logError } from "../system.ts";

/**
 * Milliseconds lit, then dark, in turn. Every flickering light follows this one clock, so that however many
 * there are, the screen flashes fewer than three times a second.
 */
export const FLICKER_PATTERN = [700, 180, 420, 260, 2100, 520, 1300, 150, 480, 200, 2900, 900];

let lights: AmbientLightDocument[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

function dim(light: AmbientLightDocument, dark: boolean): void {
  const hidden = dark || light._source.hidden;
  if (light.hidden === hidden) return;
  light.hidden = hidden;
  try {
    light.object?.initializeLightSource();
  } catch (error) {
    logError(error);
  }
}

function beat(count: number): void {
  for (const light of lights) dim(light, count % 2 === 1);
  timer = setTimeout(beat, FLICKER_PATTERN[count % FLICKER_PATTERN.length], count + 1);
}

function isWelcome(): boolean {
  return canvas.ready && allows("flicker") && allowsMotion();
}

/** Flickers the viewed scene's haunted lights, and steadies all others. */
export function setFlicker(hauntings: readonly Haunting[]): void {
  const { scene } = canvas;
  const haunted = hauntings.filter(({ edit }) => edit.kind === "flicker" && edit.scene === scene?.id);
  const next =
    haunted.length > 0 && isWelcome() ? haunted.flatMap(({ edit }) => scene?.lights.get(edit.id) ?? []) : [];
  for (const light of lights) if (!next.some((each) => each === light)) dim(light, false);
  lights = next;

  if (lights.length === 0) {
    clearTimeout(timer);
    timer = undefined;
  } else if (timer === undefined) beat(0);
}
