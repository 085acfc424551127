import { rename } from "node:fs/promises";
import pRetry from "p-retry";
import { errorCode } from "./failure.js";

const HELD = ["EACCES", "EBUSY", "EPERM"];

/** Renames, waiting about ten seconds for whatever holds the path: on Windows, antivirus holds new files. */
export function renameWhenFree(from: string, to: string): Promise<void> {
  return pRetry(() => rename(from, to), {
    retries: 14,
    minTimeout: 50,
    maxTimeout: 1000,
    shouldRetry: ({ error }) => HELD.includes(errorCode(error)),
  });
}
