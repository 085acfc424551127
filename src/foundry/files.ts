// The system's own files, and files in the world's folder.
import { asset } from "../rules/shared/system.ts";
import { t } from "./i18n.ts";

export async function fetchJson(path: string): Promise<unknown> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(t("Files.unreachable", { path }));
  return response.json();
}

export function fetchAsset(name: string): Promise<unknown> {
  return fetchJson(asset(name));
}

/** Makes the folders, each inside the last, and gives the path of the innermost. */
export async function worldFolder(...names: string[]): Promise<string> {
  let path = `worlds/${game.world.id}`;
  for (const name of names) {
    path += `/${name}`;
    // It rejects when the folder exists. Any other cause fails the upload that follows.
    await foundry.applications.apps.FilePicker.implementation.createDirectory("data", path).catch(() => null);
  }
  return path;
}

/** Gives the file's address, which a hosting service may put elsewhere, or nothing if it is refused. */
export async function tryUpload(folder: string, file: File): Promise<string | undefined> {
  const { implementation } = foundry.applications.apps.FilePicker;
  // A refusal resolves too, to nothing, `false` or an object without a path.
  const answer: unknown = await implementation
    .upload("data", folder, file, {}, { notify: false })
    .catch(() => null);
  const path = (answer as { path?: unknown } | null | undefined)?.path;
  return typeof path === "string" ? path : undefined;
}
