import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { Failure } from "../failure.js";

/** The headless shell comes first, because it opens a page much faster than the whole browser does. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
  "chrome",
  "msedge",
];

/**
 * The Chromiums on this computer, best first: the one that `CHROMIUM_PATH` names, or else those on PATH, in
 * the usual places and downloaded by Playwright.
 */
export function findChromiums(env: NodeJS.ProcessEnv = process.env): string[] {
  const setting = env.CHROMIUM_PATH;
  if (setting) {
    const found = isProgram(setting) ? resolve(setting) : findOnPath(setting, env);
    if (found === undefined) throw new Failure(`CHROMIUM_PATH is "${setting}", which is not a program.`);
    return [found];
  }
  const onPath = NAMES.flatMap((name) => findOnPath(name, env) ?? []);
  return [...new Set([...onPath, ...usualPlaces(env), chromium.executablePath()])].filter(isProgram);
}

export function findOnPath(name: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => folder !== "")
    .map((folder) => join(folder, file))
    .find(isProgram);
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  switch (process.platform) {
    case "win32":
      return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA]
        .filter((base) => base !== undefined)
        .flatMap((base) => [
          join(base, "Google/Chrome/Application/chrome.exe"),
          join(base, "Chromium/Application/chrome.exe"),
          join(base, "Microsoft/Edge/Application/msedge.exe"),
        ]);
    case "darwin":
      return ["/Applications", join(homedir(), "Applications")].flatMap((base) =>
        ["Chromium", "Google Chrome", "Microsoft Edge"].map((app) =>
          join(base, `${app}.app/Contents/MacOS`, app),
        ),
      );
    default:
      return [
        "/usr/bin/chromium",
        "/usr/bin/chromium-browser",
        "/opt/google/chrome/chrome",
        "/opt/microsoft/msedge/msedge",
        "/snap/bin/chromium",
      ];
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
