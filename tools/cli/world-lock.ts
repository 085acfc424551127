import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { errorCode, errorMessage, Failure } from "../failure.js";

/**
 * Creates a world's folder and keeps other runs out of it, since two would overwrite each other's saves.
 * An empty LevelDB is the one file lock within Node's reach, and unlike a pid file it never outlives a crash.
 */
export async function lockWorld(dataDir: string): Promise<{ close(): Promise<void> }> {
  const lock = new ClassicLevel(join(dataDir, ".lock"));
  try {
    await lock.open();
    return lock;
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new Failure(
      errorCode(cause) === "LEVEL_LOCKED"
        ? `Another run is using the world in ${dataDir}. Stop it, or choose another folder with --data.`
        : `Cannot keep the world in ${dataDir}: ${errorMessage(cause)}\nChoose another folder with --data.`,
    );
  }
}
