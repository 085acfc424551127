// Which space each pin names.
import type { Point } from "../types.ts";
import { along, aside, clearanceOf, inReadingOrder, lengthOf, shareOf, type Line } from "./lines.ts";
import { locatorOf, nearestSidesOf } from "./shape.ts";
import type { Space } from "./spaces.ts";
import type { Layout, Pin } from "./types.ts";

/** In pixels. */
const ON_THE_WALL = 1;

/** The point just inside a space's side that is nearest to a pin, clear of the corners. */
function stepInside(side: Line, pin: Pin): Point {
  const margin = Math.min(0.5, (2 * ON_THE_WALL) / lengthOf(side));
  const share = Math.min(1 - margin, Math.max(margin, shareOf(side, pin)));
  return aside(side, along(side, share), ON_THE_WALL);
}

/** A pin in a wall or a pillar steps into the nearest space, and between two into one that has no pin. */
export function pinsIn(spaces: readonly Space[], { pins, gridSize }: Layout): Map<Space, Pin[]> {
  const spaceAt = locatorOf(spaces);
  const nearestSides = nearestSidesOf(spaces, gridSize);
  const pinned = new Map<Space, Pin[]>();
  const add = (space: Space, pin: Pin): void => void pinned.set(space, [...(pinned.get(space) ?? []), pin]);
  const strays: Pin[] = [];
  for (const pin of pins.toSorted(inReadingOrder)) {
    const space = spaceAt(pin);
    if (space && clearanceOf(nearestSides(pin), pin) > ON_THE_WALL) add(space, pin);
    else strays.push(pin);
  }
  for (const pin of strays) {
    const steps = nearestSides(pin)
      .map((side) => ({ ...stepInside(side, pin), space: side.shape }))
      .sort(inReadingOrder);
    const step = steps.find(({ space }) => !pinned.has(space)) ?? steps[0];
    if (step) add(step.space, { name: pin.name, x: step.x, y: step.y });
  }
  return pinned;
}
