import type { DocumentName, Generation, Manifest, ModuleManifest, WorldDocumentName } from "./catalogue.ts";
import type { Data } from "./objects.ts";

export type Action = "create" | "update" | "delete";

export interface Step {
  documentName: DocumentName;
  id: string;
}

export interface Operation {
  action: Action;
  documentName: DocumentName;
  /** The way down from the world. An Actor below a Token is that token's synthetic actor. */
  parent: Step[];
  /** New sources, changes with their `_id`, or bare `_id`s. */
  entries: Data[];
  options: Data;
}

export interface Outcome extends Operation {
  userId: string;
  /** Each entry's document as it is now stored. */
  sources: Data[];
  /** The token's new delta, when a synthetic actor changed. */
  delta?: Data;
}

export interface World {
  systemId: string;
  generation: Generation;
  documents: Record<WorldDocumentName, Data[]>;
  settings: Data;
}

export interface Welcome {
  type: "welcome";
  userId: string;
  activeUsers: string[];
  /** The id of the scene that each user is viewing. */
  viewedScenes: Record<string, string | null>;
  paused: boolean;
  manifest: Manifest;
  modules: ModuleManifest[];
  worldId: string;
  world: World;
  packIndexes: Record<string, Data[]>;
}

export type FileRequest =
  { type: "createDirectory"; path: string } | { type: "upload"; path: string; name: string; base64: string };

export type Request =
  | { type: "pause"; paused: boolean }
  | { type: "show"; key: string; force: boolean }
  | { type: "view"; sceneId: string | null }
  | FileRequest
  | { type: "modify"; operation: Operation }
  | { type: "setting"; key: string; value: unknown }
  | { type: "pack"; name: string }
  | { type: "template"; path: string };

export interface Emit {
  type: "emit";
  event: string;
  args: unknown[];
}

export type ClientMessage = Emit | (Request & { id: number });

export type WorldEvent =
  | { type: "pause"; paused: boolean; userId: string }
  | { type: "show"; key: string; force: boolean; userId: string }
  | { type: "view"; sceneId: string | null; userId: string }
  | { type: "modified"; outcome: Outcome }
  | { type: "setting"; key: string; value: unknown; userId: string }
  | { type: "presence"; userId: string; active: boolean };

export type ServerMessage =
  | Welcome
  | Emit
  | WorldEvent
  | { type: "reload" }
  | { type: "reply"; id: number; value?: unknown; error?: string };

export interface Seats {
  title: string;
  version: string;
  seats: { name: string; role: number }[];
}

/** A user-scope setting is stored under a key that only that user may write. */
export function userSettingKey(userId: string, key: string): string {
  return `${userId}:${key}`;
}
