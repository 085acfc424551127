import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DEFAULT_SCENE, type Generation, WORLD_DOCUMENTS } from "../shared/catalogue.ts";
import { dataOf, isData, isList, messageOf } from "../shared/objects.ts";
import type { World } from "../shared/protocol.ts";
import { isId, randomID } from "../shared/text.ts";
import { migrateScene } from "../shared/levels.ts";

export interface Seat {
  name: string;
  role: number;
}

const COLOURS = ["#d9822b", "#3d8bd9", "#3fa66a", "#b565c9", "#c9a227", "#2aa7a7", "#d95f76"];

function fileIn(dataDir: string): string {
  return path.join(dataDir, "world.json");
}

export function emptyWorld(systemId: string, generation: Generation): World {
  const documents = Object.fromEntries(WORLD_DOCUMENTS.map((name): [string, unknown] => [name, []]));
  return { systemId, generation, documents: documents as World["documents"], settings: {} };
}

/** Foundry gives a new world one active scene, which is no map. */
function newWorld(systemId: string, generation: Generation): World {
  const world = emptyWorld(systemId, generation);
  const look = { name: "Default scene", backgroundColor: "#14171c", padding: 0, tokenVision: false };
  const scene = { _id: DEFAULT_SCENE, active: true, ...look };
  if (generation >= 14) migrateScene(scene);
  world.documents.Scene.push(scene);
  return world;
}

export function openWorld(dataDir: string, systemId: string, generation: Generation, seats: Seat[]): World {
  const file = fileIn(dataDir);
  const world = existsSync(file) ? readWorld(file) : newWorld(systemId, generation);
  if (world.systemId !== systemId) {
    throw new Error(
      `The world in ${file} belongs to the system "${world.systemId}". Use another data folder.`,
    );
  }
  if (world.generation > generation) {
    throw new Error(
      `The world in ${file} has been opened on v14 and cannot go back. Use another data folder.`,
    );
  }
  if (world.generation < generation) world.documents.Scene.forEach(migrateScene);
  world.generation = generation;

  const users = world.documents.User;
  for (const { name, role } of seats) {
    if (users.some((user) => user.name === name)) continue;
    users.push({ _id: randomID(), name, role, color: COLOURS[users.length % COLOURS.length] });
  }
  return world;
}

function readWorld(file: string): World {
  try {
    const world = dataOf(JSON.parse(readFileSync(file, "utf8")));
    const collections = WORLD_DOCUMENTS.map((name) => dataOf(world.documents)[name]);
    const sound =
      typeof world.systemId === "string" &&
      (world.generation === 13 || world.generation === 14) &&
      isData(world.settings) &&
      collections.every((list) => isList(list) && list.every((source) => isId(dataOf(source)._id)));
    if (!sound) throw new Error("it is not a saved world");
    return world as unknown as World;
  } catch (cause) {
    const advice = "Move it away to start a new world, or use another data folder.";
    throw new Error(`The world file ${file} is damaged (${messageOf(cause)}). ${advice}`, { cause });
  }
}

/** Renaming is atomic, so a crash leaves either the old world or the new one. */
export function saveWorld(dataDir: string, world: World): void {
  const draft = `${fileIn(dataDir)}.tmp`;
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(draft, JSON.stringify(world));
  renameSync(draft, fileIn(dataDir));
}
