// The only part of this folder that loads at start-up. Each function fetches the rest when it is first used.
import { repairPicture } from "../../foundry/compat.ts";
import { t } from "../../foundry/i18n.ts";
import { sceneFlags } from "../../foundry/scene/tokens.ts";
import { inBackground } from "../../foundry/system.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { MapOptions, MapResult } from "./map/import.ts";

export async function openShelf(): Promise<void> {
  const { Welcome } = await import("./shelf/welcome.ts");
  await Welcome.open();
}

export async function openMapImport(file?: File): Promise<void> {
  const { MapImport } = await import("./map/window.ts");
  await MapImport.open(file);
}

export async function importMap(file: File, options?: MapOptions): Promise<MapResult> {
  const { importMapFile } = await import("./map/import.ts");
  return importMapFile(file, options);
}

/** A settings menu must be an application. This one draws nothing, and opens the shelf instead. */
class ShelfMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await openShelf();
    return this;
  }
}

export function registerScenarios(): void {
  game.settings.register(SYSTEM_ID, "shelved", { scope: "world", config: false, type: Array, default: [] });
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "SCREAM.Welcome.menu",
    label: "SCREAM.Button.welcome",
    hint: "SCREAM.Welcome.menuHint",
    icon: "fa-solid fa-film",
    type: ShelfMenu,
    restricted: true,
  });
}

export function addMapButton(_directory: unknown, element: HTMLElement): void {
  const actions = element.querySelector(".header-actions") ?? element.querySelector("header");
  if (!game.user.isGM || !actions || element.querySelector(".sth-map-door")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sth-map-door",
    textContent: t("Scenarios.Map.title"),
  });
  button.addEventListener("click", () => {
    inBackground(openMapImport());
  });
  actions.append(button);
}

export async function restorePicture(scene: Scene): Promise<void> {
  const { background } = sceneFlags(scene);
  if (background) await repairPicture(scene, background);
}

/** For an Adventure imported from its compendium, rather than from the shelf. */
export function repairImportedScenes(adventure: Adventure): void {
  for (const { _id } of adventure.toObject().scenes) {
    const scene = game.scenes.get(_id ?? "");
    if (scene) inBackground(restorePicture(scene));
  }
}
