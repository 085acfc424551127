// Which rooms adjoin, by the rules that the game itself uses, so that a story and a Move agree.
import { findRooms } from "../../../rules/scene/rooms/find.ts";
import type { Point } from "../../../rules/scene/types.ts";
import type { Pair } from "../../art/svg.ts";
import { edgeKey, segmentsOf, SQUARE } from "../../map/geometry.ts";
import type { Plan } from "../../map/plan.ts";

interface Survey {
  /** The heading of the pin whose room holds a square. */
  headingAt: (square: Pair) => string | undefined;
  /** The headings of the rooms that an unlocked door or open ground joins to a heading's. */
  neighboursOf: (heading: string) => Set<string>;
}

function pixels([x, y]: Pair): Point {
  return { x: Math.round(x * SQUARE), y: Math.round(y * SQUARE) };
}

export function survey(plan: Plan): Survey {
  const walls = segmentsOf(plan).map((segment) => ({
    id: edgeKey(segment),
    from: pixels(segment.from),
    to: pixels(segment.to),
    door: segment.kind === "door" ? ("closed" as const) : null,
  }));
  const rooms = findRooms({
    bounds: { x: 0, y: 0, width: plan.width * SQUARE, height: plan.height * SQUARE },
    gridSize: SQUARE,
    walls,
    pins: plan.pins.map(({ at, heading }) => ({ ...pixels(at), name: heading })),
  });
  const joined = [
    ...walls.filter(({ door }) => door).map(({ id }) => rooms.sidesOf(id)),
    ...rooms.all.flatMap((room) =>
      rooms.all.filter(({ id }) => room.opensOnto.includes(id)).map((other) => [room, other]),
    ),
  ].map((pair) => pair.flatMap(({ pin }) => pin ?? []));
  return {
    headingAt: ([x, y]) => rooms.at(pixels([x + 0.5, y + 0.5]))?.pin ?? undefined,
    neighboursOf: (heading) =>
      new Set(
        joined
          .filter((pair) => pair.includes(heading))
          .flat()
          .filter((other) => other !== heading),
      ),
  };
}
