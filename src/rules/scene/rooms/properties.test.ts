import fc from "fast-check";
import { expect, it } from "vitest";
import { distance } from "../geometry.ts";
import type { Point } from "../types.ts";
import { findRooms } from "./find.ts";
import { at, box, layout, SQUARE, walls, type Wall } from "./layout.fixture.ts";
import { encloses } from "./shape.ts";
import type { Layout } from "./types.ts";

const RUNS = { seed: 11, numRuns: 15 };
const SIDE = 8;
const BOUNDS = { x: 0, y: 0, width: SIDE * SQUARE, height: SIDE * SQUARE };

/** Whole squares make walls meet and overlap exactly; the rest make slivers. */
const place = fc.oneof(
  fc.integer({ min: -1, max: SIDE + 1 }),
  fc.integer({ min: -SQUARE, max: (SIDE + 1) * SQUARE }).map((pixel) => pixel / SQUARE),
);
const pixel = fc.integer({ min: 0, max: SIDE * SQUARE - 1 });
const point = fc.record({ x: pixel, y: pixel });
const pins = fc
  .array(point, { maxLength: 4 })
  .map((all) => all.map(({ x, y }, index) => ({ x, y, name: `Pin ${index}` })));
const scribble = fc
  .array(fc.tuple(place, place, place, place, fc.boolean()), { maxLength: 20, size: "max" })
  .map((all) =>
    all.flatMap(([a, b, c, d, isDoor]) =>
      walls(a, b, c, d).map((wall): Wall => ({ ...wall, door: isDoor ? "closed" : null })),
    ),
  );
const maps = fc
  .record({ walls: scribble, pins })
  .map((parts): Layout => ({ ...layout([]), bounds: BOUNDS, ...parts }));

it("gives any scribble rooms that hold their spots, cover the map and agree on their neighbours", () => {
  fc.assert(
    fc.property(maps, point, (map, anywhere) => {
      const rooms = findRooms(map);
      expect(rooms.all).toContain(rooms.at(anywhere));
      expect(new Set(rooms.all.map(({ id }) => id)).size).toBe(rooms.all.length);
      for (const room of rooms.all) {
        expect(rooms.all.filter(({ outline }) => encloses(outline, room.spot))).toEqual([room]);
        const neighbours = rooms.all.filter(({ opensOnto }) => opensOnto.includes(room.id));
        expect(neighbours.map(({ id }) => id).sort()).toEqual(room.opensOnto);
      }
    }),
    RUNS,
  );
});

it("gives the same rooms in whatever order and direction the walls were drawn", () => {
  fc.assert(
    fc.property(maps, (map) => {
      const redrawn = map.walls.toReversed().map((wall) => ({ ...wall, from: wall.to, to: wall.from }));
      expect(findRooms({ ...map, walls: redrawn }).all).toEqual(findRooms(map).all);
    }),
    RUNS,
  );
});

it("moves the rooms with the map, on a padded canvas", () => {
  fc.assert(
    fc.property(maps, point, (map, padding) => {
      const moved = ({ x, y }: Point): Point => ({ x: x + padding.x, y: y + padding.y });
      const padded = findRooms({
        ...map,
        bounds: { ...BOUNDS, ...padding },
        walls: map.walls.map((wall) => ({ ...wall, from: moved(wall.from), to: moved(wall.to) })),
        pins: map.pins.map((pin) => ({ ...pin, ...moved(pin) })),
      });
      const { all } = findRooms(map);
      expect(all.map(({ spot }) => padded.at(moved(spot))?.pin)).toEqual(all.map(({ pin }) => pin));
      expect(padded.all).toHaveLength(all.length);
    }),
    RUNS,
  );
});

it("never lets a room leak, however its corners are shaken and whatever crosses it", () => {
  const shake = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(scribble, shake, (others, offsets) => {
      const shaken = ({ x, y }: Point, index: number): Point => ({
        x: x + (offsets[index] ?? 0),
        y: y + (offsets[index + 1] ?? 0),
      });
      const hut = box(2, 2, 6, 6).map((wall, side) => ({
        ...wall,
        from: shaken(wall.from, 4 * side),
        to: shaken(wall.to, 4 * side + 2),
      }));
      const { all } = findRooms({ ...layout([hut, others]), bounds: BOUNDS });
      // A map that is all slivers is taken whole.
      for (const { outline } of all.length > 1 || others.length === 0 ? all : []) {
        const depths = outline
          .flat()
          .map(({ x, y }) => 2 * SQUARE - Math.max(Math.abs(x - 4 * SQUARE), Math.abs(y - 4 * SQUARE)));
        expect(depths.some((depth) => depth > 40) && depths.some((depth) => depth < -40)).toBe(false);
      }
      expect(findRooms({ ...layout([hut]), bounds: BOUNDS }).all).toHaveLength(2);
    }),
    RUNS,
  );
});

it("gives each spot of a bare map to the nearest pin, to within a square", () => {
  fc.assert(
    fc.property(pins, fc.array(point, { minLength: 20, maxLength: 20 }), (pins, spots) => {
      const rooms = findRooms({ ...layout([]), bounds: BOUNDS, pins });
      for (const spot of spots) {
        const own = pins.find(({ name }) => name === rooms.at(spot)?.pin) ?? at(Infinity, 0);
        for (const pin of pins) expect(distance(own, spot)).toBeLessThan(distance(pin, spot) + SQUARE);
      }
    }),
    RUNS,
  );
});
