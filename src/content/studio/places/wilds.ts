// What grows on the land that nothing else has taken, and the fences that keep it out.
import { times, type Pair } from "../../art/svg.ts";
import type { Prop } from "../../map/plan.ts";
import { resolve } from "../../map/props/draw.ts";
import {
  around,
  beyond,
  boxAt,
  centreOf,
  distance,
  grown,
  holds,
  keyOf,
  middleOf,
  overlapsAny,
  runsOf,
  SIDES,
  squareAt,
  squaresIn,
  step,
  within,
  type Box,
} from "./box.ts";
import { ranked, type Dice } from "./dice.ts";
import type { Ground } from "./ground.ts";
import { propOf } from "./groups.ts";
import type { Place, Thing } from "./place.ts";

const MOST_TREES = 44;
const MOST_SHRUBS = 22;
const LEAF_DRIFTS = 9;
/** A tree costs the painter as much as a furnished room, so a wood is copies of a few. */
const TREE_LOOKS = 2;
const SHRUB_LOOKS = 3;

/** Several plants of each kind, from the smallest to the largest. */
function nursery(things: Thing[], looks: number, dice: Dice): Prop[] {
  return times(looks, (step) =>
    things.map((thing): Prop => {
      const prop = propOf(thing, dice);
      const [w, h] = resolve(prop).size;
      const scale = 0.8 + (0.5 * (step + dice.between(0, 1))) / looks;
      return { ...prop, size: [w * scale, h * scale] };
    }),
  )
    .flat()
    .map((prop, look) => ({ ...prop, look }));
}

/** The painter draws a look once for each run of it. */
function byLook(plants: Prop[]): Prop[] {
  return ranked(plants, ({ look = 0 }) => -look);
}

/** `used` is every building and plot, and `doorsteps` the squares outside the doors. */
export function wildsOf(
  place: Place,
  frame: Box,
  ground: Ground,
  used: Box[],
  doorsteps: Box[],
  dice: Dice,
): Prop[] {
  const squares = squaresIn(frame);
  const paved = squares.filter(
    (square) => ground.areaAt(square) !== ground.land && ground.areaAt(square).floor !== "sedge",
  );
  const kept = [...used, ...doorsteps.map((box) => grown(box, 0.4)), ...paved.map(squareAt)];
  const jittered = (square: Pair): Prop["at"] => [
    square[0] + dice.between(0.2, 0.8),
    square[1] + dice.between(0.2, 0.8),
  ];
  const girth = (prop: Prop): number => resolve(prop).size[0];
  const grow = (stock: Prop[], spots: Pair[], most: number, share: number, others: Prop[]): Prop[] => {
    const plants: Prop[] = [];
    for (const spot of spots) {
      if (plants.length === most) break;
      const plant = { ...dice.oneOf(stock), at: jittered(spot) };
      const isCrowded = (other: Prop): boolean =>
        distance(other.at, plant.at) < (girth(other) + girth(plant)) * 0.4;
      if (plants.some(isCrowded) || others.some(isCrowded)) continue;
      if (!overlapsAny(boxAt(plant.at, [girth(plant) * share, girth(plant) * share]), kept))
        plants.push(plant);
    }
    return plants;
  };

  // The woods close in from the edges, and some of their trunks are off the map.
  const inner = grown(frame, -1);
  const free = dice.shuffled(
    squaresIn(grown(frame, 1)).filter((square) => !used.some((box) => holds(box, square))),
  );
  const edgeFirst = [
    ...free.filter((square) => !holds(inner, square)),
    ...free.filter((square) => holds(inner, square)),
  ];
  const saplings = nursery(place.trees, TREE_LOOKS, dice);
  const edge = grow(
    saplings,
    edgeFirst.filter((square) => !holds(inner, square)),
    MOST_TREES * 0.75,
    0.85,
    [],
  );
  const trees = [
    ...edge,
    ...grow(
      saplings,
      edgeFirst.filter((square) => holds(inner, square)),
      MOST_TREES - edge.length,
      1,
      edge,
    ),
  ];
  const onMap = free.filter((square) => holds(frame, square));
  const shrubs = grow(nursery(place.shrubs, SHRUB_LOOKS, dice), onMap, MOST_SHRUBS, 1, trees);
  const leaves = onMap
    .filter(
      (square) =>
        !overlapsAny(boxAt(middleOf(square), [2.4, 2.4]), used) && ground.areaAt(square) !== ground.water,
    )
    .slice(0, LEAF_DRIFTS)
    .map((square): Prop => ({
      kind: "leaves",
      at: [...middleOf(square)],
      size: [3.4, 3.4],
      turn: 0,
      look: 0,
    }));
  return [...leaves, ...byLook(shrubs), ...byLook(trees)];
}

/** A fence along each side of a plot, open wherever a path comes in. */
export function fenceRound(box: Box, fence: Thing, trodden: Pair[], dice: Dice): Prop[] {
  const paths = new Set(trodden.map(keyOf));
  const prop = propOf(fence, dice);
  return SIDES.flatMap((side) => {
    const isGate = (square: Pair): boolean =>
      paths.has(keyOf(square)) && paths.has(keyOf(step(square, side)));
    return runsOf(squaresIn(within(box, side)).filter((square) => !isGate(square))).map((run): Prop => {
      const at = centreOf(beyond(around(run.map(squareAt)), side, 0));
      return { ...prop, at: [...at], size: [run.length, resolve(prop).size[1]], turn: side.turn };
    });
  });
}
