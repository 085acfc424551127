// The picture in the editor: drawing over it, zooming it, and handing the pointer and the keys to the drawing.
import type { Drawing } from "../../../../content/sketch/drawing.ts";
import { middleOf } from "../../../../content/sketch/floor.ts";
import { clamp, inPixels } from "../../../../content/sketch/grid.ts";
import type { Sketch } from "../../../../content/sketch/sketch.ts";
import { centreOf } from "../../../../rules/scene/geometry.ts";
import type { Point } from "../../../../rules/scene/types.ts";
import { Region } from "../../../../ui/templates.ts";
import { marksView, planView, pointerOf, readoutOf } from "./views.ts";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
export const ZOOM_STEP = 1.5;
const MOST_ZOOM = 12;
/** The wheel's travel that doubles the zoom. */
const WHEEL_DOUBLING = 400;
/** In the screen's pixels. */
const REACH = 8;
/** In the screen's pixels: the keyboard's cursor stays this far inside the view. */
const MARGIN = 40;

export class Stage {
  readonly #regions = { plan: new Region(), marks: new Region() };
  readonly #view: HTMLElement;
  readonly #sheet: HTMLElement;
  #drawn: Sketch | undefined;
  #zoom = 1;

  /** `changed` is told whether the chosen room is now to be named. */
  constructor(
    readonly root: HTMLElement,
    private readonly drawing: Drawing,
    private readonly changed: (naming?: boolean) => void,
  ) {
    this.#view = this.#find("view");
    this.#sheet = this.#find("sheet");
    this.#listenToPointer();
    this.#view.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#takeKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  #find(name: string): HTMLElement {
    const found = this.root.querySelector<HTMLElement>(`.sth-sketch-${name}`);
    if (!found) throw new Error(`The editor's template has no ${name}.`);
    return found;
  }

  focus(): void {
    this.#view.focus({ preventScroll: true });
  }

  async draw(): Promise<void> {
    const { drawing } = this;
    const [readout, text] = [this.#find("readout"), readoutOf(drawing)];
    // A screen reader would say it again.
    if (readout.textContent !== text) readout.textContent = text;
    this.#sheet.style.cursor = pointerOf(drawing);
    this.#sheet.dataset.tool = drawing.tool;
    const isStale = this.#drawn !== drawing.sketch;
    this.#drawn = drawing.sketch;
    await Promise.all([
      isStale && this.#regions.plan.draw(this.#find("plan"), "sketch/plan", planView(drawing.sketch)),
      this.#regions.marks.draw(this.#find("marks"), "sketch/marks", marksView(drawing)),
    ]);
  }

  /** What is at `around`, a point of the screen, stays there. */
  zoomBy(factor: number, around = centreOf(this.#view.getBoundingClientRect())): void {
    const fixed = this.#onPicture(around);
    this.#zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    this.#sheet.style.setProperty("--sth-zoom", String(this.#zoom));
    const { x, y } = this.#onScreen(fixed);
    this.#view.scrollBy(x - around.x, y - around.y);
  }

  /** Scrolls the cursor into view. */
  follow(): void {
    const { tool, sketch, square } = this.drawing;
    if (tool === "grid") return;
    const { x, y } = this.#onScreen(inPixels(sketch.grid, middleOf(square)));
    const { left, right, top, bottom } = this.#view.getBoundingClientRect();
    this.#view.scrollBy(
      x - clamp(x, left + MARGIN, right - MARGIN),
      y - clamp(y, top + MARGIN, bottom - MARGIN),
    );
  }

  /** The screen's pixels to one of the picture's. */
  get #scale(): number {
    return this.#sheet.getBoundingClientRect().width / this.drawing.sketch.picture.width;
  }

  #onPicture({ x, y }: Point): Point {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return { x: (x - left) / this.#scale, y: (y - top) / this.#scale };
  }

  #onScreen({ x, y }: Point): Point {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return { x: left + x * this.#scale, y: top + y * this.#scale };
  }

  #listenToPointer(): void {
    const { drawing } = this;
    const sheet = this.#sheet;
    let panning: Point | undefined;
    sheet.addEventListener("pointerdown", (event) => {
      // This also saves a name that was being typed, before the press can choose another room.
      this.focus();
      sheet.setPointerCapture(event.pointerId);
      drawing.reach = REACH / this.#scale;
      if (event.button === 0) drawing.press(this.#onPicture(event), event.shiftKey);
      else panning = event;
      this.changed();
    });
    sheet.addEventListener("pointermove", (event) => {
      if (panning) {
        this.#view.scrollBy(panning.x - event.x, panning.y - event.y);
        panning = event;
      }
      drawing.reach = REACH / this.#scale;
      drawing.moveTo(this.#onPicture(event));
      this.changed();
    });
    sheet.addEventListener("pointerup", () => {
      this.changed(!panning && drawing.release());
      panning = undefined;
    });
    sheet.addEventListener("pointercancel", () => {
      panning = undefined;
      drawing.letGo();
      this.changed();
    });
    sheet.addEventListener("contextmenu", (event) => {
      event.preventDefault();
    });
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING), event);
    };
    this.#view.addEventListener("wheel", onWheel, { passive: false });
  }

  /** Says whether the key meant something. */
  #takeKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { drawing } = this;
    const arrow = ARROWS[key];
    let naming = false;
    if (arrow) drawing.step(arrow, shiftKey);
    else if (key === "Enter" || key === " ") naming = drawing.enter();
    else if (key === "F2") naming = true;
    else if (key === "Delete" || key === "Backspace") drawing.remove("box");
    else if (key === "+" || key === "=") this.zoomBy(ZOOM_STEP);
    else if (key === "-") this.zoomBy(1 / ZOOM_STEP);
    // Always taken, or one press too many would close every window.
    else if (key === "Escape") drawing.letGo();
    else return false;
    this.follow();
    this.changed(naming);
    return true;
  }
}
