import { describe, expect, it } from "vitest";
import { SYSTEM_ID } from "../../src/rules/shared/system.ts";
import { scenarios, type Scene } from "./shipped.fixture.ts";

/** Walks the finished walls square by square, sharing no code with what generated them. */
function reach(scene: Scene, from: { x: number; y: number }, walls: Scene["walls"]): Set<string> {
  const blocked = (x: number, y: number): boolean =>
    walls.some(({ c: [x1, y1, x2, y2] }) => (x - x1) * (x - x2) <= 0 && (y - y1) * (y - y2) <= 0);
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
      const key = [next.x, next.y].join();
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

const maps = scenarios.flatMap(({ scenes, actors }) =>
  scenes.map((scene) => ({
    name: scene.name,
    scene,
    menaces: actors.filter(({ type }) => ["horror", "frightsMonster"].includes(type)),
  })),
);

describe.each(maps)("$name", ({ scene, menaces }) => {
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
    const spare = doors.filter(
      (door) => door.ds === 0 && reach(scene, start, [...barriers, door]).size === everywhere,
    );
    expect(spare.length).toBeGreaterThanOrEqual(4);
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
});
