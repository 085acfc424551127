import { onRedraw } from "../foundry/redraw.ts";
import { inBackground } from "../foundry/system.ts";
import { listenForPresses } from "./buttons.ts";
import { Region } from "./templates.ts";

/** Keeps a template, with its buttons, drawn in an element that stays on screen. */
export function keepDrawn(root: HTMLElement, template: string, view: () => object): void {
  const region = new Region();
  listenForPresses(root);
  onRedraw(() => {
    inBackground(region.draw(root, template, view()));
  });
}
