// The bundled Adventure.
import { repairPicture } from "../../foundry/compat.ts";
import { inBackground, SYSTEM_ID } from "../../foundry/system.ts";
import { sceneFlags } from "../../foundry/tokens.ts";
import { openSheet } from "../../foundry/windows.ts";

interface Opening {
  scene?: string;
  journal?: string;
}

export async function loadStarter(): Promise<Adventure | undefined> {
  const documents = await game.packs.get(`${SYSTEM_ID}.starter`)?.getDocuments();
  return documents?.[0] as Adventure | undefined;
}

/** Importing overwrites documents that share an id, and with them any play so far. */
export function isImported(adventure: Adventure): boolean {
  const { actors, scenes, journal } = adventure.toObject();
  const anyIn = (world: { has(id: string): boolean }, sources: { _id: string | null }[]): boolean =>
    sources.some(({ _id }) => world.has(_id ?? ""));
  return anyIn(game.actors, actors) || anyIn(game.scenes, scenes) || anyIn(game.journal, journal);
}

export async function startAdventure(adventure: Adventure): Promise<void> {
  if (!isImported(adventure)) await adventure.import({ dialog: false });
  const opening = (adventure.flags as Record<string, Opening | undefined>)[SYSTEM_ID];
  const scene = game.scenes.get(opening?.scene ?? "");
  if (scene) {
    await restorePicture(scene);
    if (!scene.active) await scene.activate();
  }
  await openSheet(game.journal.get(opening?.journal ?? ""));
}

async function restorePicture(scene: Scene): Promise<void> {
  const { background } = sceneFlags(scene);
  if (background) await repairPicture(scene, background);
}

/** For an Adventure imported from its compendium, rather than through the welcome window. */
export function repairImportedScenes(adventure: Adventure): void {
  for (const { _id } of adventure.toObject().scenes) {
    const scene = game.scenes.get(_id ?? "");
    if (scene) inBackground(restorePicture(scene));
  }
}
