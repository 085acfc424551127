// Finds what a command's UUIDs name, or says why they name nothing that it can act on.
import { refuse } from "../game.ts";
import { contains } from "./geometry.ts";
import type { Barrier, Lamp, Point, Stage } from "./types.ts";

function find<Thing extends { id: string }>(
  stage: Stage,
  uuid: string,
  kind: string,
  things: Thing[],
): Thing {
  const [root, scene, documentName, id, ...rest] = uuid.split(".");
  if (root !== "Scene" || documentName !== kind || rest.length > 0)
    refuse(kind === "Wall" ? "notADoor" : "notALight");
  if (scene !== stage.id) refuse("otherScene");
  return things.find((thing) => thing.id === id) ?? refuse("targetGone");
}

/** A secret door is the GM's secret, so to a player it is only a wall. */
export function findDoor(stage: Stage, uuid: string, isGM: boolean): Barrier {
  const barrier = find(stage, uuid, "Wall", stage.barriers);
  if (barrier.door === null || (barrier.secret && !isGM)) refuse("notADoor");
  return barrier;
}

export function findLamp(stage: Stage, uuid: string): Lamp {
  return find(stage, uuid, "AmbientLight", stage.lamps);
}

export function requireOnMap(stage: Stage, points: readonly Point[]): void {
  if (!points.every((point) => contains(stage.bounds, point))) refuse("offTheMap");
}
