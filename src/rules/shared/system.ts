// Where the system's files are, for the code that runs in Foundry and for the content that is built for it.
export const SYSTEM_ID = "scream-the-horror";

export function asset(path: string): string {
  return `systems/${SYSTEM_ID}/assets/${path}`;
}
