// Files in the world's own folder. Foundry offers no way to delete one, so every check comes before this.
import { Problem } from "../../content/files/problem.ts";
import { tryUpload } from "../../foundry/files.ts";

export function requireUploads(): void {
  if (!game.user.can("FILES_UPLOAD")) throw new Problem("mayNotUpload");
}

export async function upload(folder: string, file: File): Promise<string> {
  const path = await tryUpload(folder, file);
  if (path === undefined) throw new Problem("uploadRefused", { name: file.name, folder });
  return path;
}
