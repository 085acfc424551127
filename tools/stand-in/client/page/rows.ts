import { type Child, button, h } from "../apps/dom.ts";
import { setDragData } from "../apps/drag.ts";
import { words } from "../words.ts";

interface Row {
  id: string;
  name: string;
  img?: string | null | undefined;
  drag?: { type: string; uuid: string };
  open: () => unknown;
}

export function row({ id, name, img, drag, open }: Row, ...controls: Child[]): HTMLElement {
  const label = button(name, open, { class: "entry-name" });
  if (img) label.prepend(h("img", { src: img, alt: "", draggable: "false" }));
  const element = h(
    "li",
    { class: "directory-item", "data-entry-id": id, draggable: drag && "true" },
    label,
    ...controls,
  );
  element.addEventListener("dragstart", (event) => {
    if (drag) setDragData(event, drag);
  });
  return element;
}

export function list(rows: HTMLElement[]): HTMLElement {
  if (rows.length === 0) return h("p", { class: "host-hint" }, words.nothingHere);
  return h("ol", { class: "directory-list" }, ...rows);
}
