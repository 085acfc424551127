// Aiming on the map. A sheet of our own lies between the canvas and the interface and takes the click, so that
// no door is opened and no token selected by it.
import { canPointAtMap, lookAt, toScene, toScreen, transform } from "../foundry/camera.ts";
import { element } from "../foundry/html.ts";
import { onRedraw } from "../foundry/redraw.ts";
import { inBackground } from "../foundry/system.ts";
import type { Room } from "../rules/scene/rooms/types.ts";
import type { Point } from "../rules/scene/types.ts";
import { perform } from "./actions.ts";
import type { Aiming, Question, Target } from "./aim.ts";
import { currentAim, isPicked, pickAction } from "./aiming.ts";
import { steerThrough } from "./map-steering.ts";
import { Region } from "./templates.ts";

function pathOf({ outline }: Room): string {
  return outline.map((ring) => `M${ring.map(({ x, y }) => `${x} ${y}`).join("L")}Z`).join("");
}

function isInView(point: Point): boolean {
  const { x, y } = toScreen(point);
  return x > 0 && y > 0 && x < innerWidth && y < innerHeight;
}

class AimLayer {
  readonly #root = element("div", { className: "sth-aim-layer", ariaHidden: "true" });
  readonly #region = new Region();
  readonly #closing = new AbortController();
  #aim: Aiming;
  #question: Question<object>;
  #pointer: PointerEvent | undefined;
  #hint = "";

  constructor(aim: Aiming, question: Question<object>) {
    [this.#aim, this.#question] = [aim, question];
    document.body.append(this.#root);
    steerThrough(this.#root, this.#closing.signal);
    this.#root.addEventListener("pointermove", (event) => (this.#pointer = event));
    this.#root.addEventListener("pointerleave", () => (this.#pointer = undefined));
    this.#root.addEventListener("click", (event) => {
      const { target } = this.#under(event);
      if (target && event.detail <= 1) inBackground(perform(pickAction(this.#aim, target)));
    });
    this.#follow();
  }

  draw(aim: Aiming, question: Question<object>): void {
    [this.#aim, this.#question] = [aim, question];
    const { targets, rooms } = question;
    const paths = rooms?.all.map((room) => {
      const target = question.inRoom?.(room, room.spot);
      return {
        path: pathOf(room),
        picked: target && isPicked(aim, target),
        name: target?.label,
        ...room.spot,
      };
    });
    const markers = targets.flatMap((target, index) => {
      const { at, icon, img } = target;
      return at ? { index, x: at.x, y: at.y, icon, img, picked: isPicked(aim, target) } : [];
    });
    // With no room to click, there must be a marker on the screen.
    const [first] = markers;
    if (first && !rooms && question.hint !== this.#hint && !markers.some(isInView))
      lookAt({ x: first.x, y: first.y });
    this.#hint = question.hint;
    inBackground(this.#region.draw(this.#root, "aim/map", { paths, markers }));
  }

  close(): void {
    this.#closing.abort();
    this.#root.remove();
  }

  #under(event: MouseEvent): { target: Target<object> | undefined; room?: Room | undefined } {
    const marker = (event.target as Element).closest<HTMLElement>("[data-target]");
    if (marker) return { target: this.#question.targets[Number(marker.dataset.target)] };
    const { x, y } = toScene(event);
    const point = { x: Math.round(x), y: Math.round(y) };
    const room = this.#question.rooms?.at(point);
    return { target: room && this.#question.inRoom?.(room, point), room };
  }

  /** Every frame, because the map can be panned by keys, or by the GM, at any moment. */
  #follow(): void {
    const { a, tx, ty } = transform();
    const { target, room } = this.#pointer ? this.#under(this.#pointer) : {};
    const { style } = this.#root;
    const { x = 0, y = 0 } = this.#pointer ?? {};
    for (const [name, value] of Object.entries({ zoom: a, left: tx, top: ty }))
      style.setProperty(`--${name}`, `${value}`);

    const hovered = room ? this.#question.rooms?.all.indexOf(room) : -1;
    for (const [index, path] of this.#root.querySelectorAll("path").entries())
      path.classList.toggle("sth-hovered", index === hovered);
    const tag = this.#root.querySelector<HTMLElement>(".sth-aim-tag");
    if (tag) tag.style.translate = `${x}px ${y}px`;
    for (const [part, text = ""] of [
      ["strong", target?.label],
      ["small", target?.note],
    ] as const) {
      const line = tag?.querySelector(part);
      if (line && line.textContent !== text) line.textContent = text;
    }
    if (!this.#closing.signal.aborted)
      requestAnimationFrame(() => {
        this.#follow();
      });
  }
}

/** Keeps the layer over the map for as long as there is something on it to aim at. */
export function showAimsOnMap(): void {
  let layer: AimLayer | undefined;
  onRedraw(() => {
    const aim = currentAim();
    const question = canPointAtMap() ? aim?.question : null;
    if (aim && question) (layer ??= new AimLayer(aim, question)).draw(aim, question);
    else {
      layer?.close();
      layer = undefined;
    }
  });
}
