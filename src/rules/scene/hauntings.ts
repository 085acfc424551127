// The record of what Moves have done to the scenes, from which they can be put back.
import type { Film } from "../shared/film.ts";
import { isSame } from "../shared/rules.ts";
import type { Edit, Haunting, SceneState } from "./types.ts";

export function hauntingOf(
  hauntings: readonly Haunting[],
  { kind, scene, id }: Pick<Edit, "kind" | "scene" | "id">,
): Haunting | undefined {
  return hauntings.find(({ edit }) => edit.kind === kind && edit.scene === scene && edit.id === id);
}

/** Names the one thing that an edit changes. It has no dots, which Foundry would read as a path. */
export function keyOf({ kind, scene, id }: Edit): string {
  return [kind, scene, id].join("-").replaceAll(".", "_");
}

export const HAUNT_FACT = "haunts.";

/** One fact for each, so that a Move stores only what it changes. As JSON, or Foundry would merge old and new. */
export function hauntingFacts(hauntings: readonly Haunting[]): Record<string, string> {
  return Object.fromEntries(hauntings.map((each) => [HAUNT_FACT + keyOf(each.edit), JSON.stringify(each)]));
}

export function nightFacts({ hauntings, ...night }: Film): Record<string, unknown> {
  return { ...night, ...hauntingFacts(hauntings) };
}

function valueOn(scene: SceneState, { kind, id }: Edit): unknown {
  const token = scene.tokens.find((each) => each.id === id);
  switch (kind) {
    case "door":
      return scene.walls.find((wall) => wall.id === id)?.door;
    case "lampOff":
      return scene.lights.find((light) => light.id === id)?.off;
    case "hidden":
      return token?.hidden;
    case "position":
    case "apparition":
      return token ? { x: token.x, y: token.y } : null;
    case "mood":
      return scene.mood;
    case "daylight":
      return scene.daylight;
    case "flicker":
    case "playing":
      return undefined;
  }
}

/** Whether the scene still shows what the edit made of it. */
export function stands(scene: SceneState, edit: Edit): boolean {
  return isSame(valueOn(scene, edit), edit.after);
}

export function reversed(edit: Edit): Edit {
  return { ...edit, before: edit.after, after: edit.before } as Edit;
}

/** Each thing has one entry however often it is changed, so the record stays as small as the scene. */
export function remember(hauntings: readonly Haunting[], latest: Haunting): Haunting[] {
  const earlier = hauntingOf(hauntings, latest.edit);
  // A token that has walked on since is put back where this Move found it, not where an earlier one did.
  const walked = latest.edit.kind === "position" && !isSame(earlier?.edit.after, latest.edit.before);
  const edit = { ...latest.edit, before: (walked ? latest : (earlier ?? latest)).edit.before } as Edit;
  const others = hauntings.filter((each) => each !== earlier);
  // A lock is kept even on a door that began locked, since The Horror may no longer open it.
  const asItWas = isSame(edit.before, edit.after) && edit.after !== "locked";
  return asItWas ? others : [...others, { ...latest, edit }];
}

/** The edit that ends a temporary haunting. */
export function endingOf({ edit, ending }: Haunting): Edit {
  return { ...edit, before: edit.after, after: ending ? ending.value : edit.before } as Edit;
}
