import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { errorCode } from "../failure.js";
import { renameWhenFree } from "../rename.ts";

/**
 * Makes `target` a copy of `source`. At every moment `target` is the whole old folder, the whole new one or,
 * between two renames, absent; the next call repairs that last case if this one dies there.
 */
export async function replaceFolder(source: string, target: string): Promise<void> {
  try {
    await swap(source, target, workParents(target).outside);
  } catch (error) {
    if (errorCode(error) !== "EXDEV") throw error;
    await swap(source, target, workParents(target).inside);
  }
}

/** Puts back a folder that an interrupted run had moved aside, and clears what such runs left. */
export async function recoverFolder(target: string): Promise<void> {
  const prefix = workPrefix(target);
  for (const parent of Object.values(workParents(target))) {
    for (const name of await readdir(parent)) {
      const pid = name.startsWith(prefix) ? name.slice(prefix.length) : "";
      if (/^\d+$/.test(pid) && !isAnotherLiveProcess(Number(pid))) await settle(join(parent, name), target);
    }
  }
}

/**
 * Foundry takes every folder in `systems` for a system, so work is done one level up. A rename cannot leave
 * a disk, though: where `systems` is a mount of its own, work is done inside it, below the level of manifests.
 */
function workParents(target: string): { outside: string; inside: string } {
  return { outside: dirname(dirname(target)), inside: dirname(target) };
}

function workPrefix(target: string): string {
  return `.${basename(target)}-install-`;
}

async function swap(source: string, target: string, workParent: string): Promise<void> {
  const work = join(workParent, `${workPrefix(target)}${process.pid}`);
  await mkdir(work);
  try {
    await cp(source, join(work, "new"), { recursive: true, dereference: true });
    if (existsSync(target)) await renameWhenFree(target, join(work, "old"));
    await renameWhenFree(join(work, "new"), target);
  } finally {
    await settle(work, target);
  }
}

/** Ends a swap, however far it got: the old folder returns unless the new one is in place. */
async function settle(work: string, target: string): Promise<void> {
  const old = join(work, "old");
  if (existsSync(old) && !existsSync(target)) await renameWhenFree(old, target);
  try {
    // Renamed first, so that a half-deleted folder is never mistaken for one to put back.
    if (existsSync(old)) await renameWhenFree(old, join(work, "discarded"));
    await rm(work, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // The target is right, and the next run clears what is left here.
  }
}

function isAnotherLiveProcess(pid: number): boolean {
  if (pid === process.pid) return false;
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
