import { h, refill } from "../apps/dom.ts";
import { follow } from "../apps/frame.ts";
import { openSheet } from "../apps/sheet-registry.ts";
import { DISPLAY } from "../core/constants.ts";
import { pause } from "../core/pause.ts";
import { me } from "../core/session.ts";
import { ignoringWalls } from "../documents/movement.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { rotationToward } from "../sight/areas.ts";
import { openHud } from "./hud.ts";
import { snap, view } from "./viewport.ts";

const DRAG_THRESHOLD = 4;
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const tokenLayer = h("div");
/** Elements outlive redraws, or a change from another client would break a drag or a double click. */
const elements = new Map<TokenDocument, HTMLElement>();
let dragged: TokenDocument | undefined;

export function tokenUnderPointer(): TokenDocument | undefined {
  const matching = (selector: string): TokenDocument | undefined =>
    [...elements].find(([, element]) => element.matches(selector))?.[0];
  return matching(":hover") ?? matching(":focus");
}

function shown(token: TokenDocument, mode: number): "always" | "hover" | undefined {
  if (mode === DISPLAY.HOVER || (mode === DISPLAY.OWNER_HOVER && token.isOwner)) return "hover";
  const owned = mode === DISPLAY.OWNER && token.isOwner;
  return mode === DISPLAY.ALWAYS || owned || (mode === DISPLAY.CONTROL && token.object?.controlled)
    ? "always"
    : undefined;
}

function bar(token: TokenDocument, name: "bar1" | "bar2"): HTMLElement | undefined {
  const { value, max, attribute } = token.getBarAttribute(name) ?? {};
  const when = shown(token, token.displayBars);
  if (!when || value === undefined || max === undefined) return undefined;
  const meter = { role: "meter", "aria-label": attribute, "aria-valuenow": value, "aria-valuemax": max };
  const style = `--filled: ${max > 0 ? (100 * value) / max : 0}%`;
  return h("div", { ...meter, class: "token-bar", style, "data-bar": name, "data-shown": when });
}

function place(element: HTMLElement, x: number, y: number): void {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
}

function paint(token: TokenDocument, element: HTMLElement): void {
  const { size } = (token.parent as Scene).grid;
  if (token !== dragged) place(element, token.x, token.y);
  Object.assign(element.style, { width: `${token.width * size}px`, height: `${token.height * size}px` });
  element.setAttribute("aria-label", token.name);
  element.classList.toggle("concealed", token.hidden);
  element.classList.toggle("controlled", token.object?.controlled ?? false);
  element.classList.toggle("targeted", token.object?.isTargeted ?? false);

  const statuses = (
    token.actor?.effects.filter((effect) => effect.active && effect.statuses.size > 0) ?? []
  ).map(({ img, name, statuses: ids }) =>
    h("img", { src: img, alt: name, "data-status-id": [...ids].join(" ") }),
  );
  const named = shown(token, token.displayName);
  refill(
    element,
    h("img", {
      src: token.texture.src,
      alt: "",
      style: !token.lockRotation && `rotate: ${token.rotation}deg`,
    }),
    token.texture.tint && h("div", { class: "token-tint", style: `background: ${token.texture.tint}` }),
    h("div", { class: "token-statuses" }, ...statuses),
    bar(token, "bar1"),
    bar(token, "bar2"),
    named && h("span", { class: "token-name", "data-shown": named }, token.name),
  );
}

async function move(token: TokenDocument, element: HTMLElement, x: number, y: number): Promise<void> {
  try {
    const held = token.locked || (pause.paused && !me().isGM);
    const to = snap(token.parent as Scene, x, y);
    const [dx, dy] = [to.x - token.x, to.y - token.y];
    // Foundry turns a token that is moved by hand. Locking its rotation holds only the picture still.
    const rotation = dx === 0 && dy === 0 ? token.rotation : rotationToward(dx, dy);
    // There is no path-finding here, so a dragged token goes where it is put.
    if (!held) await token.update({ ...to, rotation }, ignoringWalls(token));
  } finally {
    dragged = undefined;
    paint(token, element);
  }
}

function drag(token: TokenDocument, element: HTMLElement, event: PointerEvent): void {
  let { x, y } = token;
  const step = (dx: number, dy: number): void => {
    if (token !== dragged && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    dragged = token;
    [x, y] = [token.x + dx / view.scale, token.y + dy / view.scale];
    place(element, x, y);
  };
  follow(event, step, () => {
    if (token === dragged) void move(token, element, x, y);
  });
}

function build(token: TokenDocument): HTMLElement {
  const element = h("div", { class: "map-token", "data-token-id": token.id, role: "group", tabindex: 0 });
  const open = (): void => {
    if (token.actor?.visible) void openSheet(token.actor);
  };
  element.addEventListener("pointerdown", (event) => {
    if (token.isOwner) token.object?.control();
    if (event.button === 0 && token.isOwner) drag(token, element, event);
  });
  element.addEventListener("dblclick", open);
  element.addEventListener("contextmenu", () => {
    openHud(token, element);
  });
  element.addEventListener("keydown", ({ key }) => {
    const arrow = ARROWS[key];
    const { size } = (token.parent as Scene).grid;
    if (key === "Enter") open();
    else if (arrow && token.isOwner)
      void move(token, element, token.x + arrow[0] * size, token.y + arrow[1] * size);
  });
  return element;
}

export function drawTokens(scene: Scene | undefined): void {
  const visible = scene?.tokens.filter(({ object }) => object?.visible) ?? [];
  for (const [token, element] of elements) {
    if (visible.includes(token)) continue;
    element.remove();
    elements.delete(token);
  }
  for (const token of visible) {
    const element = elements.get(token) ?? tokenLayer.appendChild(build(token));
    elements.set(token, element);
    paint(token, element);
  }
  for (const target of [...me().targets]) {
    const { parent, hidden } = target.document;
    const present = parent === scene && scene.tokens.has(target.id);
    if (!present || (hidden && !me().isGM)) target.setTarget(false, { releaseOthers: false });
  }
}
