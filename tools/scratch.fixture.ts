import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { listFiles } from "./files.ts";

/** A new temporary folder. The space in its name catches paths that are not quoted or not decoded. */
export function temporaryFolder(): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), "scream test-")));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder that lasts for one test, holding `tree`. */
export function scratch(tree: Record<string, string> = {}): string {
  const folder = temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  writeTree(folder, tree);
  return folder;
}

/** Writes files by relative path; a path that ends in "/" is an empty folder. */
export function writeTree(folder: string, tree: Record<string, string>): void {
  for (const [path, text] of Object.entries(tree)) {
    const isFolder = path.endsWith("/");
    mkdirSync(isFolder ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
    if (!isFolder) writeFileSync(join(folder, path), text);
  }
}

export function readTree(folder: string, encoding: BufferEncoding = "utf8"): Record<string, string> {
  return Object.fromEntries(
    listFiles(folder).map((path) => [path, readFileSync(join(folder, path), encoding)]),
  );
}
