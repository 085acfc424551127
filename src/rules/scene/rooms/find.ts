import { centreOf, contains } from "../geometry.ts";
import type { Layout, Room, Rooms } from "./types.ts";

/** Takes the whole map for one room. */
export function findRooms({ bounds, pins }: Layout): Rooms {
  const { x, y, width, height } = bounds;
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  const room: Room = {
    id: "map",
    pin: pins[0]?.name ?? null,
    bearing: "middle",
    outside: false,
    outline: [corners],
    spot: centreOf(bounds),
    opensOnto: [],
  };
  return { all: [room], at: (point) => (contains(bounds, point) ? room : undefined), sidesOf: () => [room] };
}
