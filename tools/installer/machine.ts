import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

/** What decides where programs keep their data. Passed in, so that one computer can test every platform. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function currentMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

/** The folder in which this user's programs keep their data. */
export function userDataHome({ platform, home, env }: Machine): string {
  switch (platform) {
    case "win32":
      return ifAbsolute(env.LOCALAPPDATA) ?? join(home, "AppData", "Local");
    case "darwin":
      return join(home, "Library", "Application Support");
    default:
      return ifAbsolute(env.XDG_DATA_HOME) ?? join(home, ".local", "share");
  }
}

/** The XDG specification says to ignore an empty or relative setting. */
function ifAbsolute(path: string | undefined): string | undefined {
  return path !== undefined && isAbsolute(path) ? path : undefined;
}
