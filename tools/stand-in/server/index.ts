import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { WebSocketServer } from "ws";
import { coreVersion, type Generation, ROLES, WORLD_ID } from "../shared/catalogue.ts";
import { textOf } from "../shared/objects.ts";
import { addressOf, isOwnOrigin, serve, type Site } from "./http.ts";
import { Hub } from "./hub.ts";
import { readManifest } from "./manifest.ts";
import { readModules } from "./modules.ts";
import { readPacks } from "./packs.ts";
import { compileTemplate } from "./templates.ts";
import { openWorld, saveWorld, type Seat } from "./world-file.ts";

/** Uploads travel on the socket, as base64. */
const LARGEST_MESSAGE = 300_000_000;

export interface StandInOptions {
  /** The built system: the folder that holds its `system.json`. */
  systemDir: string;
  /** The output of `buildStandInClient`. */
  clientDir: string;
  dataDir: string;
  /** Its files are served below `/worlds/<id>/`. */
  worldId?: string;
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  players: number;
  /** Milliseconds, one way. */
  latency?: number;
  /** Roles are Foundry's numbers: 1 Player, 2 Trusted, 3 Assistant, 4 Gamemaster. */
  extraUsers?: Seat[];
}

export interface StandIn {
  /** Without a trailing slash. */
  url: string;
  close: () => Promise<void>;
  /** Makes every open tab load the page again. The world stays as it is. */
  reloadTabs: () => void;
  setLatency: (milliseconds: number) => void;
}

export async function startStandIn(options: StandInOptions): Promise<StandIn> {
  const { systemDir, clientDir, dataDir, generation, worldId = WORLD_ID } = options;
  const manifest = await readManifest(systemDir);
  const packs = await readPacks(systemDir, manifest, generation);
  const modules = await readModules(path.join(dataDir, "modules"), manifest.id, generation, packs);
  const files = { worldId, folder: path.join(dataDir, "files") };
  const world = openWorld(dataDir, manifest.id, generation, seatsOf(options));
  const save = (): void => {
    saveWorld(dataDir, world);
  };
  const site: Site = {
    folders: [
      [`/systems/${manifest.id}/`, systemDir],
      [`/worlds/${worldId}/`, files.folder],
      ["/modules/", path.join(dataDir, "modules")],
      ["/", clientDir],
    ],
    seats: () => ({
      title: manifest.title,
      version: coreVersion(generation),
      seats: world.documents.User.map(({ name, role }) => ({ name: textOf(name), role: Number(role) })),
    }),
  };
  const template = (address: string): string => compileTemplate(site.folders, address);
  const hub = new Hub({ world, manifest, packs, modules, files, save, template });
  hub.latency = options.latency ?? 0;

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  const server = createServer((request, response) => void serve(site, request, response));
  server.on("upgrade", (request, socket, head) => {
    const address = addressOf(request);
    const user = world.documents.User.find(({ name }) => name === address?.searchParams.get("user"));
    socket.on("error", () => socket.destroy());
    if (!isOwnOrigin(request) || address?.pathname !== "/socket" || !user) {
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, socket, head, (connection) => {
      hub.join(connection, textOf(user._id));
    });
  });

  async function close(): Promise<void> {
    hub.close();
    for (const connection of sockets.clients) connection.terminate();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  const port = await listen(server, options.port);
  try {
    // Only now: a second start that loses the port must not overwrite the running world.
    save();
  } catch (error) {
    await close();
    throw error;
  }
  return {
    url: `http://127.0.0.1:${String(port)}`,
    close,
    reloadTabs() {
      hub.reloadTabs();
    },
    setLatency(milliseconds) {
      hub.latency = milliseconds;
    },
  };
}

function seatsOf({ players, extraUsers = [] }: StandInOptions): Seat[] {
  return [
    { name: "Gamemaster", role: ROLES.GAMEMASTER },
    ...Array.from({ length: players }, (_, i) => ({ name: `Player ${String(i + 1)}`, role: ROLES.PLAYER })),
    ...extraUsers,
  ];
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${String(port)} is in use. Stop what is using it, or choose another port.`, {
      cause,
    });
  }
  return (server.address() as AddressInfo).port;
}
