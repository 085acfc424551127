// What every map must pass, whether it is bundled or made by the studio.
import { expect } from "vitest";
import type { Pair } from "../../src/content/art/svg.ts";
import { edgesAlong, sidesOf, SQUARE, squaresOf } from "../../src/content/map/geometry.ts";
import type { Plan } from "../../src/content/map/plan.ts";
import { findRooms } from "../../src/rules/scene/rooms/find.ts";
import type { Room, Rooms } from "../../src/rules/scene/rooms/types.ts";
import type { Point } from "../../src/rules/scene/types.ts";
import { SYSTEM_ID } from "../../src/rules/shared/system.ts";
import type { Scene } from "./shipped.fixture.ts";

/** Vitest's `it`, to make a test of each check, or a function that runs them at once. */
export type It = (name: string, check: () => void) => void;

/** Walks the finished walls square by square, sharing no code with what generated them. */
export function reach(scene: Scene, from: { x: number; y: number }, walls: Scene["walls"]): Set<string> {
  const walled = new Set<number>();
  for (const { c } of walls)
    for (let x = Math.min(c[0], c[2]); x <= Math.max(c[0], c[2]); x += 50)
      for (let y = Math.min(c[1], c[3]); y <= Math.max(c[1], c[3]); y += 50) walled.add(x * 100_000 + y);
  const blocked = (x: number, y: number): boolean => walled.has(x * 100_000 + y);
  const seen = new Set([[from.x, from.y].join()]);
  const queue = [from];
  for (const { x, y } of queue) {
    for (const [dx, dy] of [
      [100, 0],
      [-100, 0],
      [0, 100],
      [0, -100],
    ] as const) {
      const next = { x: x + dx, y: y + dy };
      const key = `${next.x},${next.y}`;
      const onMap = next.x >= 0 && next.y >= 0 && next.x < scene.width && next.y < scene.height;
      if (!onMap || seen.has(key) || blocked(x + 50 + dx / 2, y + 50 + dy / 2)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
  return seen;
}

function squareOf({ x, y }: { x: number; y: number }): string {
  return [x - (x % 100), y - (y % 100)].join();
}

function roomsOn({ width, height, walls, notes }: Scene): Rooms {
  return findRooms({
    bounds: { x: 0, y: 0, width, height },
    gridSize: SQUARE,
    walls: walls.map(({ c, door }) => ({
      id: c.join(),
      from: { x: c[0], y: c[1] },
      to: { x: c[2], y: c[3] },
      door: door ? "closed" : null,
    })),
    pins: notes.map(({ x, y, text }) => ({ x, y, name: text })),
  });
}

function inSquares({ x, y }: Point): Pair {
  return [x / SQUARE, y / SQUARE];
}

/** The scene can be played on. */
export function checkScene(it: It, scene: Scene, menaces: { _id: string }[]): void {
  const { start, background } = scene.flags[SYSTEM_ID] ?? { start: { x: NaN, y: NaN } };
  const doors = scene.walls.filter(({ door }) => door === 1);
  const barriers = scene.walls.filter(({ door, ds }) => door === 0 || ds === 2);

  it("has doors, lights and pins for The Horror to use, and room to get darker", () => {
    expect(doors.length).toBeGreaterThanOrEqual(8);
    expect(scene.lights.length).toBeGreaterThanOrEqual(8);
    expect(scene.notes.length).toBeGreaterThanOrEqual(8);
    expect(scene.environment.darknessLevel).toBeLessThanOrEqual(0.5);
  });

  it("keeps a copy of its picture's address", () => {
    expect(background).toBe(scene.background.src);
  });

  it("can be walked to every pin, light and token without unlocking a door", () => {
    const reached = reach(scene, start, barriers);
    for (const spot of [...scene.notes, ...scene.lights, ...scene.tokens])
      expect(reached).toContain(squareOf(spot));
  });

  it("is made for splitting up: several doors can each be shut without cutting anything off", () => {
    const everywhere = reach(scene, start, barriers).size;
    let spare = 0;
    for (const door of doors.filter(({ ds }) => ds === 0))
      if (spare < 4 && reach(scene, start, [...barriers, door]).size === everywhere) spare++;
    expect(spare).toBe(4);
  });

  it("keeps The Horror, or each monster, out of sight in one small room", () => {
    const opaque = scene.walls.filter(({ sight }) => sight > 0);
    const tokens = scene.tokens.filter(({ actorId }) => menaces.some(({ _id }) => _id === actorId));
    expect(tokens).not.toEqual([]);
    for (const token of tokens) expect(reach(scene, token, opaque).size).toBeLessThanOrEqual(25);
  });

  it("has no wall within two squares of the start", () => {
    const room = reach(scene, start, scene.walls);
    const offsets = [-200, -100, 0, 100, 200];
    for (const dx of offsets)
      for (const dy of offsets) expect(room).toContain([start.x + dx, start.y + dy].join());
  });

  it("places everything on whole pixels, as Foundry requires", () => {
    const spots = [...scene.lights, ...scene.notes, ...scene.tokens].flatMap(({ x, y }) => [x, y]);
    expect([...spots, ...scene.walls.flatMap(({ c }) => c)].filter((n) => !Number.isInteger(n))).toEqual([]);
  });
}

/** The rooms that the game finds on the scene are those of its plan. */
export function checkRooms(it: It, scene: Scene, plan: Plan): void {
  const rooms = roomsOn(scene);
  /** A plan divides open ground by what it is made of, and rooms divide it by its pins. */
  const planned = (point: Pair): string | undefined => {
    const area = plan.areaAt(point);
    return area?.outdoors && !area.solid ? "outdoors" : area?.name;
  };
  const found = (room: Room | undefined): string | undefined => room && planned(inSquares(room.spot));

  it("has every light in the room that its plan says", () => {
    expect(scene.lights.map((light) => found(rooms.at(light)))).toEqual(
      plan.lights.map(({ at }) => planned(at)),
    );
  });

  it("has every door between the rooms that its plan says", () => {
    for (const door of plan.openings.filter(({ kind }) => kind === "door" || kind === "locked")) {
      const id = [...door.from, ...door.to].map((squares) => squares * SQUARE).join();
      const sides = edgesAlong(door).flatMap(sidesOf).map(planned);
      expect(new Set(rooms.sidesOf(id).map(found)), id).toEqual(new Set(sides));
    }
  });

  it("has every square but rock in the room that its plan says, and a pin to name it", () => {
    const wrong = squaresOf(plan).filter(([x, y]) => {
      const room = rooms.at({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE });
      return !plan.areaAt([x, y])?.solid && (!room?.pin || found(room) !== planned([x, y]));
    });
    expect(wrong).toEqual([]);
  });

  it("has every pin in a room of its name", () => {
    expect(scene.notes.map((pin) => rooms.at(pin)?.pin)).toEqual(scene.notes.map(({ text }) => text));
  });
}
