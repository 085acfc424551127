// A scene as a plan with numbered rooms, and the key to them.
import { KEY_NUMBER } from "../../../foundry/scene/layout.ts";
import { roomName } from "../../../foundry/scene/places.ts";
import { contains } from "../../../rules/scene/geometry.ts";
import { findRooms } from "../../../rules/scene/rooms/find.ts";
import type { Pin } from "../../../rules/scene/rooms/types.ts";
import type { Box, Point } from "../../../rules/scene/types.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { inOrder, outlineOf, type OutlineSource, type Scenario, type SceneSource } from "./source.ts";

/** What Foundry stores for a wall that hides all that is behind it. */
const BLOCKS_SIGHT = 20;

export interface KeyedRoom {
  number: string;
  name: string;
  gear: string[];
  beats: OutlineSource["locations"];
}

export interface MapView {
  name: string;
  picture: string;
  bounds: Box;
  /** SVG paths. */
  lines: Record<"walls" | "doors" | "windows", string>;
  /** In percent of the plan. */
  marks: (Point & { number: string })[];
  key: KeyedRoom[];
}

interface Mark extends Pin {
  number: string;
}

/** A scene's own coordinates count its padding, which is a whole number of squares. */
function boundsOf({ width, height, padding, grid: { size }, background, shiftX, shiftY }: SceneSource): Box {
  const padded = (length: number): number => Math.ceil((length * padding) / size) * size;
  return {
    x: padded(width) - (shiftX || background.offsetX),
    y: padded(height) - (shiftY || background.offsetY),
    width,
    height,
  };
}

function linesOf({ walls }: SceneSource): MapView["lines"] {
  const lines = { walls: "", doors: "", windows: "" };
  for (const { c, door, sight } of walls)
    lines[door ? "doors" : sight < BLOCKS_SIGHT ? "windows" : "walls"] += `M${c.join(" ")}`;
  return lines;
}

/** A pin has the number that its label or its page begins with, so that the plan agrees with the notes. */
function pinsOf({ notes }: SceneSource, names: ReadonlyMap<string, string>): Mark[] {
  return notes.flatMap(({ x, y, text, pageId, entryId }) => {
    const titles = [text, names.get(pageId), names.get(entryId)];
    const name = titles.find(Boolean)?.replace(KEY_NUMBER, "");
    const number = titles.map((title) => KEY_NUMBER.exec(title ?? "")?.[0]).find(Boolean) ?? "";
    return name ? { x, y, name, number: number.replace(/\W/g, "") } : [];
  });
}

function mapOf(scenario: Scenario, scene: SceneSource, pins: Mark[], nextNumber: () => string): MapView {
  const bounds = boundsOf(scene);
  const walls = scene.walls.map(({ c: [x, y, toX, toY], door }, index) => ({
    id: String(index),
    from: { x, y },
    to: { x: toX, y: toY },
    door: door ? ("closed" as const) : null,
  }));
  const rooms = findRooms({ bounds, gridSize: scene.grid.size, walls, pins });
  const nameAt = (point: Point): string | undefined => {
    const room = rooms.at(point);
    return room && (room.pin ?? roomName(rooms, room));
  };

  const gear = scenario.items.filter(({ system }) => system.place.scene === scene._id);
  const beats = outlineOf(scenario)?.locations.filter((each) => each.scene === scene._id) ?? [];
  // Beside pinned rooms, a nameless one is a cupboard or a corridor, unless something happens in it.
  const used = new Set([...beats, ...gear.map(({ system }) => system.place)].map((point) => rooms.at(point)));
  const unpinned = rooms.all
    .filter((room) => !room.pin && (used.has(room) || (pins.length === 0 && rooms.all.length > 1)))
    .map((room) => ({ ...room.spot, name: roomName(rooms, room), number: "" }));

  const key = new Map<string, KeyedRoom>();
  const marks = [...pins.filter((pin) => contains(bounds, pin)), ...unpinned].map(
    ({ x, y, name, number }) => {
      const room = key.get(name) ?? {
        number: number || nextNumber(),
        name,
        gear: gear.filter(({ system }) => nameAt(system.place) === name).map((item) => item.name),
        beats: beats.filter((beat) => nameAt(beat) === name),
      };
      key.set(name, room);
      return {
        number: number || room.number,
        x: (100 * (x - bounds.x)) / bounds.width,
        y: (100 * (y - bounds.y)) / bounds.height,
      };
    },
  );
  return {
    name: scene.name,
    picture:
      [scene, ...scene.levels].map(({ background }) => background.src).find(Boolean) ??
      scene.flags[SYSTEM_ID].background,
    bounds,
    lines: linesOf(scene),
    marks,
    key: [...key.values()].sort((a, b) => a.number.localeCompare(b.number, "en", { numeric: true })),
  };
}

/** Rooms that the notes do not number take the numbers after theirs, through all of the maps. */
export function mapsOf(scenario: Scenario, names: ReadonlyMap<string, string>): MapView[] {
  const scenes = inOrder(scenario.scenes).map((scene) => ({ scene, pins: pinsOf(scene, names) }));
  let last = scenes
    .flatMap(({ pins }) => pins)
    .reduce((most, { number }) => Math.max(most, Number(number) || 0), 0);
  return scenes.map(({ scene, pins }) => mapOf(scenario, scene, pins, () => String(++last)));
}
