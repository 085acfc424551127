// Files in the world's own folder. Foundry offers no way to delete one, so every check comes before this.
import { Problem } from "../../content/files/problem.ts";

export function requireUploads(): void {
  if (!game.user.can("FILES_UPLOAD")) throw new Problem("mayNotUpload");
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

/** Gives the file's address, which a hosting service may put elsewhere. */
export async function upload(folder: string, file: File): Promise<string> {
  const { implementation } = foundry.applications.apps.FilePicker;
  // A refusal resolves too, to nothing, `false` or an object without a path.
  const answer: unknown = await implementation
    .upload("data", folder, file, {}, { notify: false })
    .catch(() => null);
  const path = (answer as { path?: unknown } | null | undefined)?.path;
  if (typeof path !== "string") throw new Problem("uploadRefused", { name: file.name, folder });
  return path;
}
