// Gear names the scene that it lies on, and an outline the one that it opens on, but a scene names neither.
import { dataOf, type Data } from "../files/json.ts";
import type { Source } from "./scenario.ts";

/** The id of the scene on which an author put this item, if any. */
export function placedOn({ system }: Data): string | undefined {
  const { scene } = dataOf(dataOf(system).place ?? system);
  return typeof scene === "string" && scene !== "" ? scene : undefined;
}

/** The ids of the placed items, by their scene's. */
export function placedByScene(items: Source[]): Map<string, string[]> {
  const placed = new Map<string, string[]>();
  for (const item of items) {
    const scene = placedOn(item);
    if (scene) placed.set(scene, [...(placed.get(scene) ?? []), item._id]);
  }
  return placed;
}
