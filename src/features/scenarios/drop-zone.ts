import { inBackground } from "../../foundry/system.ts";

export interface DropView {
  title: string;
  hint: string;
}

/** Hands over files dropped anywhere on the window, or chosen through its file input. */
export function acceptFiles(window: HTMLElement, receive: (files: File[]) => Promise<void>): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  window.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    window.classList.add("sth-dropping");
  });
  window.addEventListener("dragleave", () => {
    window.classList.remove("sth-dropping");
  });
  window.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    // Otherwise the browser leaves the game to show the file.
    event.preventDefault();
    event.stopPropagation();
    window.classList.remove("sth-dropping");
    inBackground(receive([...(event.dataTransfer?.files ?? [])]));
  });
  window.addEventListener("change", ({ target }) => {
    const input = target as HTMLInputElement;
    if (input.type !== "file") return;
    const files = [...(input.files ?? [])];
    // So that choosing the same file again counts as a change.
    input.value = "";
    inBackground(receive(files));
  });
}

/** The action of the button beside the hidden file input. */
export function chooseFile(_event: Event, button: HTMLElement): void {
  button.parentElement?.querySelector("input")?.click();
}
