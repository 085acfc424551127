import { type Data, dataOf } from "../../shared/objects.ts";

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Empty for anything dragged in from elsewhere. */
export function getDragEventData(event: DragEvent): Data {
  try {
    return dataOf(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function acceptDrops(element: HTMLElement, onDrop: (event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(event);
  });
}
