/** A failure that the user can mend. Its message says how, so it is shown without a stack trace. */
export class Failure extends Error {}

/**
 * Runs a command to its end, turning what it throws into a message and an exit status.
 * @param {() => Promise<void>} command
 * @returns {Promise<void>}
 */
export async function reportFailure(command) {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exitCode = 1;
  }
}

/**
 * The operating system's name for an error or for what caused it, such as "ENOENT"; empty if there is none.
 * @param {unknown} error
 * @returns {string}
 */
export function errorCode(error) {
  if (!(error instanceof Error)) return "";
  return "code" in error ? String(error.code) : errorCode(error.cause);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function errorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}
