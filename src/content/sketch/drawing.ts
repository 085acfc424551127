// A sketch being drawn: what the pointer and the keys do to it with each tool. Points are in the picture's pixels.
import { centreOf, distance } from "../../rules/scene/geometry.ts";
import type { Box, Point } from "../../rules/scene/types.ts";
import { boxBetween, gripOn, isSameBox, pulled, type Grip } from "./boxes.ts";
import { borderNear, floorOf, middleOf, type Border } from "./floor.ts";
import { clamp, crossingNear, fitted, inPixels, inSquares, resized, squaresOf } from "./grid.ts";
import type { Grid, Size } from "./grid.ts";
import { History } from "./history.ts";
import {
  edgeKey,
  freeName,
  renamed,
  reshaped,
  sideOf,
  squaresUnder,
  withBox,
  withGapToggled,
} from "./sketch.ts";
import { withoutBox, withoutRoom, type NamedBox, type Sketch } from "./sketch.ts";

export const TOOLS = ["grid", "rooms", "door", "window"] as const;
export type Tool = (typeof TOOLS)[number];

export const GRID_FIELDS = ["across", "down", "size", "x", "y"] as const;
export type GridField = (typeof GRID_FIELDS)[number];

type Drag = { from: Point; moved: boolean } & (
  { does: "draw" | "slide" | "stretch" } | { does: "pull"; box: NamedBox; grip: Grip }
);

/** In pixels: how much one press of a key adds to a square. */
const SIZE_STEP = 0.25;

export class Drawing {
  readonly history: History<Sketch>;
  tool: Tool = "grid";
  /** The pointer, or the keyboard's cursor. */
  point: Point | undefined;
  /** How near counts as touching. It follows the zoom. */
  reach = 0;
  /** The crossing that stays put when the squares change size, once the GM has placed one. */
  pivot: Point | undefined;
  /** A room that was only just drawn is not held, so that a drag from its corner draws its neighbour. */
  #choice: { id: number; held: boolean } | undefined;
  #drag: Drag | undefined;

  constructor(
    first: Sketch,
    private readonly numbered: (number: number) => string,
  ) {
    this.history = new History(first);
  }

  get sketch(): Sketch {
    return this.history.shown;
  }

  /** The box whose room's name can be typed. */
  get chosen(): NamedBox | undefined {
    return this.sketch.boxes.find(({ id }) => id === this.#choice?.id);
  }

  /** The box that can be moved and resized. */
  get held(): NamedBox | undefined {
    return this.#choice?.held ? this.chosen : undefined;
  }

  /** The square under the point, or the nearest on the picture. */
  get square(): Point {
    const { x, y } = this.#inSquares(this.point ?? centreOf({ x: 0, y: 0, ...this.sketch.picture }));
    const { width, height } = this.#most;
    return { x: clamp(Math.floor(x), 0, width - 1), y: clamp(Math.floor(y), 0, height - 1) };
  }

  /** The squares of the room that is being dragged out. */
  get outlined(): Box | undefined {
    const [drag, point] = [this.#drag, this.point];
    if (drag?.does !== "draw" || !drag.moved || !point) return undefined;
    return boxBetween(this.#inSquares(drag.from), this.#inSquares(point), this.#most);
  }

  /** What of the held box a press would take, or has taken. */
  get grip(): Grip | undefined {
    const { held, point, sketch } = this;
    if (this.#drag) return this.#drag.does === "pull" ? this.#drag.grip : undefined;
    return (
      held &&
      point &&
      gripOn(squaresUnder(sketch, held), this.#inSquares(point), this.reach / sketch.grid.size)
    );
  }

  /** The piece of wall in which a press would put a door or a window. */
  get border(): Border | undefined {
    if (!this.point || this.tool === "grid" || this.tool === "rooms") return undefined;
    return borderNear(floorOf(this.sketch), this.#inSquares(this.point));
  }

  get #most(): Size {
    return squaresOf(this.sketch.picture, this.sketch.grid);
  }

  #inSquares(point: Point): Point {
    return inSquares(this.sketch.grid, point);
  }

  #showGrid(grid: Grid): void {
    this.history.shown = { ...this.history.kept, grid };
  }

  #showSize(size: number): void {
    const { picture, grid } = this.history.kept;
    this.#showGrid(resized(picture, this.pivot ?? grid, size));
  }

  #slide(by: Point): void {
    const { picture, grid } = this.history.kept;
    this.#showGrid(fitted(picture, { ...grid, x: grid.x + by.x, y: grid.y + by.y }));
  }

  #toggle(border: Border | undefined): void {
    const { tool } = this;
    if (border && (tool === "door" || tool === "window"))
      this.history.keep(withGapToggled(this.sketch, border, tool));
  }

  use(tool: Tool): void {
    this.history.keep();
    this.tool = tool;
    this.#choice = this.#drag = undefined;
  }

  press(point: Point, shift = false): void {
    this.history.keep();
    this.#drag = undefined;
    this.point = point;
    const { tool, held, grip } = this;
    const start = { from: point, moved: false };
    if (tool === "grid") this.#drag = { ...start, does: shift ? "stretch" : "slide" };
    else if (tool !== "rooms") this.#toggle(this.border);
    else if (held && grip) this.#drag = { ...start, does: "pull", box: held, grip };
    else this.#drag = { ...start, does: "draw" };
  }

  moveTo(point: Point): void {
    this.point = point;
    const drag = this.#drag;
    if (!drag) return;
    drag.moved ||= distance(point, drag.from) > this.reach / 2;
    if (!drag.moved) return;
    const { kept } = this.history;
    const { size } = kept.grid;
    const by = { x: point.x - drag.from.x, y: point.y - drag.from.y };
    if (drag.does === "slide") {
      this.#slide(by);
      this.pivot = crossingNear(this.sketch.grid, point);
    } else if (drag.does === "stretch") {
      const pivot = this.pivot ?? kept.grid;
      const span = distance(drag.from, pivot);
      if (span > size / 2) this.#showSize((size * distance(point, pivot)) / span);
    } else if (drag.does === "pull") {
      const squares = pulled(
        squaresUnder(kept, drag.box),
        drag.grip,
        { x: by.x / size, y: by.y / size },
        this.#most,
      );
      // Most moves stay within a square, and a new sketch would be worked out again.
      const isShown = this.held && isSameBox(squaresUnder(kept, this.held), squares);
      if (!isShown) this.history.shown = reshaped(kept, drag.box, squares);
    }
  }

  /** Says whether a room was drawn, which then wants a name. */
  release(): boolean {
    const { outlined, sketch } = this;
    const drag = this.#drag;
    if (!drag) return false;
    this.#drag = undefined;
    this.history.keep(outlined ? withBox(sketch, outlined, freeName(sketch, this.numbered)) : sketch);
    if (this.tool === "rooms" && (outlined || !drag.moved)) {
      const box = outlined ? this.sketch.boxes.at(-1) : floorOf(sketch).boxAt(this.square);
      this.#choice = box && { id: box.id, held: !outlined };
    }
    return outlined !== undefined;
  }

  /** An arrow key. */
  step(by: Point, shift = false): void {
    const { tool, held, sketch, square } = this;
    const middle = middleOf(square);
    if (tool === "grid") {
      if (shift) this.#showSize(sketch.grid.size + (by.x - by.y) * SIZE_STEP);
      else this.#slide(by);
      this.pivot &&= crossingNear(this.sketch.grid, this.pivot);
      this.history.keep();
    } else if (held) {
      const grip = { x: Number(shift), y: Number(shift) };
      this.history.keep(reshaped(sketch, held, pulled(squaresUnder(sketch, held), grip, by, this.#most)));
      this.#pointAt(this.held);
    } else if (shift && tool !== "rooms") {
      // Just inside that side, so that the cursor stays on its square and marks the wall.
      this.point = inPixels(sketch.grid, { x: middle.x + by.x * 0.49, y: middle.y + by.y * 0.49 });
      const side = edgeKey(sideOf(square, by));
      this.#toggle(floorOf(sketch).borders.find((border) => edgeKey(border) === side));
    } else {
      this.point = inPixels(sketch.grid, { x: middle.x + by.x, y: middle.y + by.y });
      this.moveTo(inPixels(sketch.grid, middleOf(this.square)));
    }
  }

  #pointAt(box: NamedBox | undefined): void {
    if (box) this.point = inPixels(this.sketch.grid, middleOf(squaresUnder(this.sketch, box)));
  }

  /** The Enter key. Says whether a room was drawn. */
  enter(): boolean {
    if (this.#drag) return this.release();
    if (this.held) this.#choice = undefined;
    else if (this.tool !== "rooms") this.#toggle(this.border);
    else {
      this.point = inPixels(this.sketch.grid, middleOf(this.square));
      this.#drag = { from: this.point, moved: true, does: "draw" };
    }
    return false;
  }

  /** Gives up a drag, or else the chosen room. */
  letGo(): void {
    this.history.dropDraft();
    if (!this.#drag) this.#choice = undefined;
    this.#drag = undefined;
  }

  /** Takes hold of the room that has this box. Asked again, it takes the room's next box. */
  hold(id: number): void {
    const { boxes } = this.sketch;
    const own = boxes.filter(({ name }) => name === boxes.find((box) => box.id === id)?.name);
    const next = own[(own.findIndex((box) => box === this.held) + 1) % own.length];
    this.use("rooms");
    this.#choice = next && { id: next.id, held: true };
    this.#pointAt(next);
  }

  /** A draft, so that a name on its way to "Hall 2" does not join "Hall". */
  typeName(name: string): void {
    if (this.#choice) this.history.shown = renamed(this.history.kept, this.#choice.id, name);
  }

  /** A draft. A number that is half typed changes nothing, and one out of range is brought into it. */
  typeGrid(field: GridField, value: number): void {
    const { picture, grid } = this.history.kept;
    this.history.dropDraft();
    if (!Number.isFinite(value)) return;
    if (field !== "size") this.pivot = undefined;
    if (field === "x" || field === "y") this.#showGrid(fitted(picture, { ...grid, [field]: value }));
    else if (value > 0)
      this.#showSize({ size: value, across: picture.width / value, down: picture.height / value }[field]);
  }

  remove(what: "box" | "room"): void {
    const { chosen, sketch } = this;
    if (chosen) this.history.keep((what === "box" ? withoutBox : withoutRoom)(sketch, chosen.id));
    this.#choice = this.#drag = undefined;
  }

  travel(way: "undo" | "redo"): void {
    this.#drag = this.pivot = undefined;
    this.history[way]();
  }
}
