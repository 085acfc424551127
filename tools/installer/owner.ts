import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Failure } from "../failure.js";

/**
 * Refuses to write in another account's folder, even where `sudo` or a group allows it. The new files would be
 * ours, and Foundry cannot open a pack that it cannot write to.
 */
export function checkOwner(folder: string): void {
  // Windows has no such ids: a new file there takes its folder's permissions.
  const user = process.geteuid?.();
  if (user === undefined) return;
  const existing = nearestExisting(folder);
  const { uid } = statSync(existing);
  // A folder of root's that others can write to, such as a mounted disk, says nothing of who runs Foundry.
  if (uid === user || uid === 0) return;
  throw new Failure(
    `${existing} belongs to another account (user id ${uid}), so nothing was changed.\n` +
      "Foundry could not open compendia that this account wrote there.\n" +
      `Run this as the folder's owner: put sudo -u "#${uid}" before the command, in place of any plain sudo.`,
  );
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}
