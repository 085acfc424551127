import { SYSTEM_ID } from "../rules/shared/system.ts";

export function logError(error: unknown): void {
  console.error(`${SYSTEM_ID} |`, error);
}

/** For work that nobody awaits, such as a hook's. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(logError);
}

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** For an extra whose failure must not keep the system from starting. */
export function optionally(extra: () => unknown): void {
  try {
    inBackground(Promise.resolve(extra()));
  } catch (error) {
    logError(error);
  }
}
