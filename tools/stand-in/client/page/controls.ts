/** What sits on the map's edges: the system's scene controls, the pause notice and the hotbar. */
import { textOf } from "../../shared/objects.ts";
import { button, fill, h } from "../apps/dom.ts";
import { acceptDrops, getDragEventData } from "../apps/drag.ts";
import { Hooks } from "../core/hooks.ts";
import { format, localize } from "../core/i18n.ts";
import { togglePause } from "../core/pause.ts";
import { me } from "../core/session.ts";
import { Macro } from "../documents/macro.ts";
import { documentsChanged } from "../documents/outcomes.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";
import { regions } from "./regions.ts";

const SLOTS = [1, 2, 3, 4, 5];

interface Tool {
  title: string;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

function sceneControls(): HTMLElement {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  const buttons = Object.values(tools)
    .filter(({ visible }) => visible !== false)
    .map((tool) => button(localize(tool.title), (event) => tool.onChange?.(event, true)));
  const pause = me().isGM && button(words.pause, () => togglePause(undefined, { broadcast: true }));
  return h("nav", { id: "scene-controls" }, ...buttons, pause);
}

function slot(number: number): HTMLElement {
  const macro = world.macros.get(textOf(me().hotbar[number]));
  const label = macro?.name ?? format(words.emptySlot, { number });
  const face = macro?.img ? h("img", { src: macro.img, alt: "" }) : String(number);
  const element = button(face, () => macro instanceof Macro && macro.execute(), {
    "data-slot": number,
    "aria-label": label,
    title: label,
  });
  acceptDrops(element, (event) => Hooks.call("hotbarDrop", {}, getDragEventData(event), number));
  return element;
}

export function mountControls(): void {
  const hotbar = h("nav", { id: "hotbar", "aria-label": words.hotbar }, ...SLOTS.map(slot));
  documentsChanged.listen(({ documentName }) => {
    if (documentName === "User" || documentName === "Macro") fill(hotbar, ...SLOTS.map(slot));
  });
  regions.left.append(sceneControls());
  regions.bottom.append(h("p", { id: "pause" }, words.paused), hotbar);
}
