import { findRooms } from "../../src/rules/scene/rooms/find.ts";
import type { Layout } from "../../src/rules/scene/rooms/types.ts";
import type { Point } from "../../src/rules/scene/types.ts";

const SQUARE = 100;
const ROOM = 5 * SQUARE;
/** Each room has a north wall, a west wall in two parts, and a door between those. */
const WALLS_A_ROOM = 4;
const [FEW, MANY] = [500, 5000];
const TARGET_RATIO = 15;
const RUNS = 21;

/** A block of rooms, each with a pin. A bigger one has more rooms of the same size. */
function blockOf(wallCount: number): Layout {
  const count = wallCount / WALLS_A_ROOM;
  const across = Math.ceil(Math.sqrt(count));
  const corners = Array.from({ length: count }, (_, index) => ({
    x: (index % across) * ROOM,
    y: Math.floor(index / across) * ROOM,
  }));
  const walls = corners.flatMap(({ x, y }) => {
    const down = (squares: number): Point => ({ x, y: y + squares * SQUARE });
    return [
      { from: down(0), to: { x: x + ROOM, y }, door: null },
      { from: down(0), to: down(2), door: null },
      { from: down(2), to: down(3), door: "closed" as const },
      { from: down(3), to: { x, y: y + ROOM }, door: null },
    ];
  });
  return {
    bounds: { x: 0, y: 0, width: across * ROOM, height: Math.ceil(count / across) * ROOM },
    gridSize: SQUARE,
    walls: walls.map((wall, index) => ({ ...wall, id: String(index) })),
    pins: corners.map(({ x, y }, index) => ({ x: x + ROOM / 2, y: y + ROOM / 2, name: String(index) })),
  };
}

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function millisecondsFor(layout: Layout, times: number): number {
  const start = process.cpuUsage();
  for (let time = 0; time < times; time++) findRooms(layout);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[(values.length - 1) / 2] ?? NaN;
}

/** The sizes take turns, and the small one is repeated, so that both meet the same load and as much garbage. */
export function benchRooms(): void {
  const [small, big] = [blockOf(FEW), blockOf(MANY)];
  const runs = Array.from({ length: RUNS }, () => ({
    few: millisecondsFor(small, MANY / FEW),
    many: millisecondsFor(big, 1),
  }));
  const [few, many] = [median(runs.map(({ few }) => few)), median(runs.map(({ many }) => many))];
  const row = (layout: Layout, milliseconds: number): object => ({
    walls: layout.walls.length,
    rooms: findRooms(layout).all.length,
    milliseconds: Number(milliseconds.toFixed(1)),
  });
  console.log(`Processor time, the median of ${RUNS} runs.`);
  console.table([row(small, few), row(big, many)]);
  console.log(`${(many / few).toFixed(1)} times the cost (target ${TARGET_RATIO}).`);
}
