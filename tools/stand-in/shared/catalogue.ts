import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

/** The builds that the stand-in is modelled on. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 366 };
export const WORLD_ID = "stand-in";
export const DEFAULT_SCENE = "NUEDEFAULTSCENE0";
export const DEFAULT_LEVEL = "defaultLevel0000";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** Each document, with the name of the collection that holds it in the world or in its parent. */
export const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  JournalEntry: "journal",
  RollTable: "tables",
  ChatMessage: "messages",
  Macro: "macros",
  Playlist: "playlists",
  PlaylistSound: "sounds",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  AmbientLight: "lights",
  Note: "notes",
  Level: "levels",
  JournalEntryPage: "pages",
  TableResult: "results",
  Adventure: "adventures",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

export const WORLD_DOCUMENTS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "JournalEntry",
  "RollTable",
  "ChatMessage",
  "Macro",
  "Playlist",
] as const;

export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];

const CHILDREN: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token", "Wall", "AmbientLight", "Note", "Level"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Playlist: ["PlaylistSound"],
};

export function childrenOf(name: DocumentName): DocumentName[] {
  return CHILDREN[name] ?? [];
}

/** The kind of document embedded under `key`, if any. */
export function childAt(name: DocumentName | undefined, key: string): DocumentName | undefined {
  return name && childrenOf(name).find((child) => COLLECTIONS[child] === key);
}

export function isDocumentName(name: unknown): name is DocumentName {
  return typeof name === "string" && Object.hasOwn(COLLECTIONS, name);
}

export function isWorldDocument(name: string): name is WorldDocumentName {
  return WORLD_DOCUMENTS.some((candidate) => candidate === name);
}

export function coreVersion(generation: Generation): string {
  return [generation, BUILDS[generation]].join(".");
}

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface ModuleManifest {
  id: string;
  title: string;
  version: string;
  flags?: Data;
  packs?: PackMetadata[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  socket?: boolean;
  grid?: Data;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackMetadata[];
}
