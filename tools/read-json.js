import { readFileSync } from "node:fs";

/**
 * @param {string} file
 * @returns {unknown}
 */
export function readJson(file) {
  // Notepad and PowerShell start a file with a byte order mark, which JSON.parse refuses.
  return JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
}
