import type { TestProject } from "vitest/node";
import { BUILT_IN } from "../../tools/project.js";
import { runTask, succeed } from "./processes.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

declare module "vitest" {
  interface ProvidedContext {
    /** A folder that holds a fresh dist/ and build/. Tests only read it. */
    built: string;
  }
}

/** `npm test` has just built. Run alone, these tests build elsewhere, since dist/ may be stale or in use. */
export default async function setup(project: TestProject): Promise<(() => void) | undefined> {
  const given = process.env[BUILT_IN];
  if (given) {
    project.provide("built", given);
    return undefined;
  }
  const built = mkdtempSync(join(tmpdir(), "scream-build-"));
  await succeed(runTask(["build", "--out", built]));
  project.provide("built", built);
  return () => rmSync(built, { recursive: true, force: true });
}
