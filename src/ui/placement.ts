// Foundry centres a window on the whole screen, over the chat. Ours open in the free room until the user moves them.
import { placeIn, type Box, type Wish } from "./layout.ts";
import { fontScale, freeRoom } from "./screen.ts";

type Application = foundry.applications.api.ApplicationV2;

interface Options {
  position: Wish;
  /** The position that the window's class asked for. */
  wish?: Wish;
}

/** Foundry resizes a window of height "auto" only sideways, so its options say a number, which is never shown. */
export function resizableOptions<Given extends object>(given: Given): Given {
  const { position } = given as Options;
  const height = position.height === "auto" ? innerHeight : position.height;
  return { ...given, wish: position, position: { ...position, height } };
}

export class Placement {
  #byHand = false;
  #resized = false;

  constructor(private readonly app: Application) {}

  get #wish(): Wish {
    return (this.app.options as Options).wish ?? {};
  }

  /** For a window that is opening. One that the user has moved or resized comes back as they left it. */
  opening(width = this.#wish.width, room = freeRoom()): Partial<Box> {
    return this.#byHand ? {} : placeIn(room, { ...this.#wish, width }, fontScale());
  }

  /** A window is as tall as its content until it is resized. */
  get height(): { height?: "auto" } {
    return this.#wish.height === "auto" && !this.#resized ? { height: "auto" } : {};
  }

  /** Call once the window's element exists. */
  watch(): void {
    const { element } = this.app;
    const onGrab = ({ target }: PointerEvent): void => {
      const grabbed = target as Element;
      if (grabbed.closest(".window-header") && !grabbed.closest("button")) this.#byHand = true;
      if (!grabbed.closest(".window-resize-handle")) return;
      this.#byHand = this.#resized = true;
      this.app.setPosition({ height: element.offsetHeight });
      element.style.removeProperty("--sth-tallest");
    };
    element.addEventListener("pointerdown", onGrab, { capture: true });
    if (!this.#resized)
      element.style.setProperty("--sth-tallest", `calc(100vh - ${innerHeight - freeRoom().height}px)`);
  }
}
