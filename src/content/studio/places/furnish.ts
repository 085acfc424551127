// Furnishes one room or plot, keeping its doors clear and joined by open floor.
import type { Pair } from "../../art/svg.ts";
import type { Light, Prop } from "../../map/plan.ts";
import {
  beyond,
  centreOf,
  encloses,
  grown,
  holds,
  keyOf,
  middleOf,
  opposite,
  overlapsAny,
  SIDES,
  squareAt,
  squaresIn,
  stepsFrom,
  type Box,
  type Side,
} from "./box.ts";
import { DeadEnd, type Dice } from "./dice.ts";
import { boxOf, groupOf, propOf, propsAt, type Group, type Stand } from "./groups.ts";
import type { Furnishing } from "./place.ts";
import { STANDS, type Setting } from "./stands.ts";

export interface Shell {
  boxes: Box[];
  /** The squares just inside its doors and gates. */
  ways: Pair[];
  /** Other floor that must stay bare. */
  bare: Box[];
  windows: Box[];
  water: Pair[];
  gate: Side | undefined;
  cast?: Pair;
}

export interface Furnished {
  props: Prop[];
  lights: Light[];
  /** The squares that can be walked to, and those of them that nothing so much as overhangs. */
  open: Pair[];
  clear: Pair[];
}

/** In squares: half a wall's thickness, and the floor that is left before a thing for using it. */
const WALL = 0.14;
const ELBOW_ROOM = 0.4;
const LAMP_RADIUS = 3.5;

class Furnisher {
  readonly props: Prop[] = [];
  readonly lights: Light[] = [];
  readonly #shell: Shell;
  readonly #setting: Setting;
  readonly #bare: Box[];
  readonly #wet: Box[];
  readonly #fronts: Box[] = [];
  #open: Pair[];

  constructor(shell: Shell, dice: Dice) {
    const { boxes, ways, bare, windows, water, gate, cast } = shell;
    this.#shell = shell;
    this.#setting = {
      floors: boxes.map((box) => grown(box, -WALL)),
      windows,
      water,
      gate,
      cast,
      taken: [],
      dice,
    };
    this.#wet = water.map(squareAt);
    this.#bare = [...bare, ...ways.map((way) => grown(squareAt(way), -0.02))];
    this.#open = boxes.flatMap(squaresIn).filter((square) => !overlapsAny(squareAt(square), this.#wet));
  }

  add(furnishing: Furnishing): void {
    const setting = this.#setting;
    const { dice } = setting;
    if (!dice.chance(furnishing.chance)) return;
    const { at } = furnishing;
    setting.last = undefined;
    if (at === "over") {
      const prop = propOf(furnishing, dice);
      for (const box of this.#shell.boxes) this.#cover(box, prop, furnishing);
    } else if (at === "rows") {
      for (const stand of STANDS.rows(groupOf(furnishing, dice), setting, furnishing))
        this.#tryAt(groupOf(furnishing, dice), stand, furnishing);
    } else {
      for (let left = dice.oneOf(furnishing.count); left > 0; left--) {
        const group = groupOf(furnishing, dice);
        if (!STANDS[at](group, setting, furnishing).some((stand) => this.#tryAt(group, stand, furnishing)))
          break;
      }
    }
  }

  result(): Furnished {
    const reached = this.#reach(this.#open);
    const open = this.#open.filter((square) => reached.has(keyOf(square)));
    const clear = open.filter((square) => !overlapsAny(grown(squareAt(square), -0.1), this.#setting.taken));
    return { props: this.props, lights: this.lights, open, clear };
  }

  #reach(open: Pair[]): Map<number, number> {
    const keys = new Set(open.map(keyOf));
    const { ways } = this.#shell;
    return stepsFrom((ways.length > 0 ? ways : open).slice(0, 1), (square) => keys.has(keyOf(square)));
  }

  #cover(box: Box, prop: Prop, furnishing: Furnishing): void {
    const [long, short] = [Math.max(box.w, box.h), Math.min(box.w, box.h)];
    const size: [number, number] = [long - 2 * furnishing.gap[0], short - 2 * furnishing.gap[1]];
    if (Math.min(...size) <= 0) return;
    const group = { props: [{ ...prop, size }], size, isFlat: !furnishing.blocks };
    const stand = { at: centreOf(box), turn: box.w >= box.h ? 0 : 90 };
    this.#put(group, stand, furnishing, group.isFlat ? this.#open : this.#openWithout(boxOf(group, stand)));
  }

  #openWithout(box: Box): Pair[] {
    const padded = grown(box, 0.04);
    return this.#open.filter((square) => !holds(padded, middleOf(square)));
  }

  #tryAt(group: Group, stand: Stand, furnishing: Furnishing): boolean {
    const { floors, taken } = this.#setting;
    const { at } = furnishing;
    const box = boxOf(group, stand);
    const fits =
      at === "shore" ||
      (at === "water"
        ? SIDES.every((side) => this.#wet.some((wet) => holds(wet, centreOf(beyond(box, side, 0.6)))))
        : floors.some((floor) => encloses(floor, box)) && !overlapsAny(box, this.#wet));
    if (!fits) return false;
    if (group.isFlat) return this.#put(group, stand, furnishing, this.#open);
    if (overlapsAny(box, taken) || overlapsAny(box, this.#bare) || overlapsAny(box, this.#fronts))
      return false;
    const back = SIDES.find(({ turn }) => turn === stand.turn);
    const isBacked = back && (at === "wall" || at === "head");
    const front = isBacked ? [beyond(box, opposite(back), ELBOW_ROOM)] : [];
    if (front.some((strip) => overlapsAny(strip, taken))) return false;
    const open = this.#openWithout(box);
    if (open.length < this.#open.length) {
      const reached = this.#reach(open);
      if (!this.#shell.ways.every((way) => reached.has(keyOf(way)))) return false;
      // Rows may close ranks, but nothing else may shut off a part of the floor.
      if (at !== "rows" && this.#reach(this.#open).size - reached.size > this.#open.length - open.length + 1)
        return false;
    }
    this.#fronts.push(...front);
    if (back && at === "head") this.#setting.head ??= back;
    return this.#put(group, stand, furnishing, open);
  }

  #put(group: Group, stand: Stand, { light, at }: Furnishing, open: Pair[]): true {
    this.props.push(...propsAt(group, stand));
    if (!group.isFlat || at === "shore") this.#setting.taken.push(boxOf(group, stand));
    if (light)
      this.lights.push({
        at: [...stand.at],
        radius: LAMP_RADIUS,
        colour: light,
        flicker: this.#setting.dice.chance(0.4),
      });
    this.#setting.last = stand;
    this.#open = open;
    return true;
  }
}

/** Whatever does not fit is left out, so a room's list begins with what matters most. */
export function furnish(shell: Shell, furnishings: readonly Furnishing[], dice: Dice): Furnished {
  const furnisher = new Furnisher(shell, dice);
  for (const furnishing of furnishings) {
    const before = furnisher.props.length;
    furnisher.add(furnishing);
    if (furnishing.needed && furnisher.props.length === before)
      throw new DeadEnd(`there is no room for the ${furnishing.kind.join(" or ")} that is needed`);
  }
  return furnisher.result();
}
