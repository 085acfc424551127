import { Problem } from "../../content/files/problem.ts";
import { extensionOf, mediaType } from "../../content/scenario/media.ts";
import { SCENARIO_FILE } from "../../content/scenario/scenario.ts";
import { inBackground } from "../../foundry/system.ts";

export interface DropView {
  title: string;
  hint: string;
}

export interface Dropped {
  file: File;
  /** A picture that came with it. */
  picture?: File;
  /** Set when what came was neither one file nor a map and its picture. */
  problem: Problem | null;
}

/** A folder arrives as a file that cannot be read, and only its entry tells them apart. */
function holdsFolder(transfer: DataTransfer | null): boolean {
  return [...(transfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory);
}

export function droppedFrom(files: File[], hasFolder: boolean): Dropped | null {
  const [file, ...others] = files;
  if (!file) return null;
  if (others.length === 0)
    return { file, problem: hasFolder ? new Problem("aFolder", { name: file.name }) : null };
  // Everything in an unzipped scenario's folder.
  const scenario = files.find(({ name }) => name === SCENARIO_FILE);
  if (scenario) return { file: scenario, problem: new Problem("bareScenario") };
  const picture = files.find(({ name }) => mediaType(name)?.startsWith("image/"));
  const map = files.find(({ name }) => !mediaType(name) && extensionOf(name) !== "zip");
  if (picture && map && files.length === 2 && !hasFolder) return { file: map, picture, problem: null };
  return { file, problem: new Problem("oneAtATime") };
}

/** Hands over what is dropped anywhere on the window, or chosen through its file input. */
export function acceptFiles(window: HTMLElement, receive: (dropped: Dropped) => Promise<void>): void {
  const handOver = (dropped: Dropped | null): void => {
    if (dropped) inBackground(receive(dropped));
  };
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
    handOver(droppedFrom([...(event.dataTransfer?.files ?? [])], holdsFolder(event.dataTransfer)));
  });
  window.addEventListener("change", ({ target }) => {
    const input = target as HTMLInputElement;
    if (input.type !== "file") return;
    const files = [...(input.files ?? [])];
    // So that choosing the same file again counts as a change.
    input.value = "";
    handOver(droppedFrom(files, false));
  });
}

/** The action of the button beside the hidden file input. */
export function chooseFile(_event: Event, button: HTMLElement): void {
  button.parentElement?.querySelector("input")?.click();
}
