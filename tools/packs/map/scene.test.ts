import { describe, expect, it } from "vitest";
import { SYSTEM_ID } from "../documents.ts";
import { starter, type Scene } from "../shipped.fixture.ts";

const [scene] = starter.scenes;
const { start } = scene.flags[SYSTEM_ID] ?? { start: { x: NaN, y: NaN } };

/** Walks the finished walls square by square, sharing no code with what generated them. */
function reach(from: { x: number; y: number }, walls: Scene["walls"]): Set<string> {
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

describe("the starter's scene", () => {
  it("can be walked everywhere without unlocking a door", () => {
    const barriers = scene.walls.filter(({ door, ds }) => door === 0 || ds === 2);
    expect(reach(start, barriers).size).toBe((scene.width * scene.height) / 100 ** 2);
  });

  it("keeps The Horror out of sight in one small room", () => {
    const opaque = scene.walls.filter(({ sight }) => sight > 0);
    expect(scene.tokens.map((token) => reach(token, opaque).size)).toEqual([12]);
  });

  it("has no wall within two squares of the start", () => {
    const room = reach(start, scene.walls);
    const offsets = [-200, -100, 0, 100, 200];
    for (const dx of offsets)
      for (const dy of offsets) expect(room).toContain([start.x + dx, start.y + dy].join());
  });

  it("places everything on whole pixels, as Foundry requires", () => {
    const spots = [...scene.lights, ...scene.notes, ...scene.tokens].flatMap(({ x, y }) => [x, y]);
    expect([...spots, ...scene.walls.flatMap(({ c }) => c)].filter((n) => !Number.isInteger(n))).toEqual([]);
  });
});
