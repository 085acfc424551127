import { join } from "node:path";
import { errorCode, errorMessage, Failure, reportFailure } from "../failure.js";
import type { BuildFolders } from "../project.js";
import { type StandIn, startStandIn } from "../stand-in/server/index.ts";
import { DEFAULT_PORT, type DemoFlags } from "./flags.js";
import { lockWorld } from "./world-lock.ts";

/** Serves the stand-in until the user stops it. Without `--data`, the world is kept under `worldsHome`. */
export async function demo(folders: BuildFolders, flags: DemoFlags, worldsHome: string): Promise<StandIn> {
  const { generation, players } = flags;
  // A world for each version: Foundry itself cannot take one back from 14 to 13.
  const dataDir = flags.data ?? join(worldsHome, `v${generation}`);
  const lock = await lockWorld(dataDir);

  const standIn = await listen(flags.port, (port) =>
    startStandIn({
      systemDir: folders.system,
      clientDir: folders.standIn,
      dataDir,
      port,
      generation,
      players,
    }),
  );

  // A terminal and npm each deliver the same Ctrl+C, and the second must not cut the last save short.
  let closing: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      closing ??= reportFailure(() => standIn.close().then(() => lock.close())).then(() => process.exit());
    });
  }

  console.log(`A stand-in for Foundry ${generation} (not Foundry itself) is at ${standIn.url}`);
  console.log(`\nOpen each seat in its own tab:\n\n${seatAddresses(standIn.url, players)}\n`);
  console.log(`The world is kept in ${dataDir}\nPress Ctrl+C to stop.`);
  return standIn;
}

async function listen(port: number | undefined, start: (port: number) => Promise<StandIn>): Promise<StandIn> {
  try {
    return await start(port ?? DEFAULT_PORT);
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE")
      throw new Failure(`The stand-in cannot start. ${errorMessage(error)}`);
    if (port === undefined) return listen(0, start);
    throw new Failure(`Port ${port} is already in use. Choose another with --port.`);
  }
}

function seatAddresses(url: string, players: number): string {
  const seats = ["Gamemaster", ...Array.from({ length: players }, (_, index) => `Player ${index + 1}`)];
  return seats
    .map((seat) => `  ${seat.padEnd(12)}${new URL(`/game?user=${encodeURIComponent(seat)}`, url).href}`)
    .join("\n");
}
