/** The parts of Foundry's screen. They lie over the map and under every window. */
import { h } from "../apps/dom.ts";

export const regions = {
  left: h("section", { id: "ui-left" }),
  top: h("header", { id: "ui-top" }),
  bottom: h("footer", { id: "ui-bottom" }),
  right: h("section", { id: "ui-right" }),
};

export function buildInterface(): HTMLElement {
  const { left, top, bottom, right } = regions;
  return h("div", { id: "interface" }, left, h("section", { id: "ui-middle" }, top, bottom), right);
}
