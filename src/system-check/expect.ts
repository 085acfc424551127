// How a probe says that something is wrong.
import { t } from "../foundry/i18n.ts";
import { delay } from "../foundry/system.ts";
import { isSame } from "../rules/shared/rules.ts";

/** The probe could not be tried. Its message says what it needs. */
export class Skipped extends Error {}

export const PATIENCE_MS = 5000;
const POLL_MS = 20;

export function same(found: unknown, expected: unknown): void {
  if (isSame(found, expected)) return;
  const [was, wanted] = [found, expected].map((value) => JSON.stringify(value ?? null));
  throw new Error(t("Check.mismatch", { found: was ?? "", expected: wanted ?? "" }));
}

export function present<T>(value: T | null | undefined, name: string): T {
  if (value === null || value === undefined) throw new Error(t("Check.missing", { name }));
  return value;
}

/** Waits for what Foundry does in its own time. The caller then checks the result. */
export async function waitFor(condition: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!condition() && Date.now() < deadline) await delay(POLL_MS);
}

/** The paths among these that the server does not have. */
export async function unserved(paths: string[]): Promise<string[]> {
  const replies = await Promise.all(paths.map((path) => fetch(path, { method: "HEAD" })));
  return paths.filter((_, index) => !replies[index]?.ok);
}
