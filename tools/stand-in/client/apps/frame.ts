/** The window around an application: its header, and moving and resizing it. */
import { words } from "../words.ts";
import { h, iconButton } from "./dom.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  resizable: boolean;
  contentTag: "section";
  contentClasses: string[];
}

interface Handling {
  place: (position: Position) => void;
  isAutoHeight: () => boolean;
  /** Version 14 only. */
  detach: (() => void) | false;
}

/** Calls `move` with the distance from where the pointer went down, until it is released. */
export function follow(start: PointerEvent, move: (dx: number, dy: number) => void, end?: () => void): void {
  const dragging = new AbortController();
  const { signal } = dragging;
  const step = (event: PointerEvent): void => {
    move(event.clientX - start.clientX, event.clientY - start.clientY);
  };
  const stop = (): void => {
    dragging.abort();
    end?.();
  };
  window.addEventListener("pointermove", step, { signal });
  window.addEventListener("pointerup", stop, { signal });
  window.addEventListener("pointercancel", stop, { signal });
}

export function buildFrame(
  element: HTMLElement,
  options: WindowOptions,
  { place, isAutoHeight, detach }: Handling,
): Frame {
  const title = h("h1", { class: "window-title" });
  const close = h(
    "button",
    { type: "button", class: "header-control", "data-action": "close", "aria-label": words.close },
    "✕",
  );
  const header = h(
    "header",
    { class: "window-header" },
    h("i", { class: `window-icon ${options.icon}` }),
    title,
    detach && iconButton("↗", words.detach, detach),
    close,
  );
  const content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  element.append(header, content);

  header.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (event.target as Element).closest("button")) return;
    const { left, top } = element.getBoundingClientRect();
    follow(event, (dx, dy) => {
      place({ left: left + dx, top: top + dy });
    });
  });
  const resize = options.resizable
    ? element.appendChild(h("div", { class: "window-resize-handle" }))
    : undefined;
  if (resize) {
    resize.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      const { width, height } = element.getBoundingClientRect();
      const sideways = isAutoHeight();
      follow(event, (dx, dy) => {
        place({ width: width + dx, ...(!sideways && { height: height + dy }) });
      });
    });
  }
  return { header, title, close, content, resize };
}

/** Sizes and places a window inside the viewport, by default centred on the whole of it. */
export function applyPosition(element: HTMLElement, position: Position): Position {
  const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: length(position.width), height: length(position.height), left: "0" });
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView ?? window;
  const within = (wanted: number | undefined, room: number): number =>
    Math.max(0, Math.min(wanted ?? room / 2, room));
  const left = Math.round(within(position.left, innerWidth - element.offsetWidth));
  const top = Math.round(within(position.top, innerHeight - element.offsetHeight));
  Object.assign(element.style, { left: length(left), top: length(top) });
  return { ...position, left, top };
}
