import { COLLECTIONS, type DocumentName, isWorldDocument, ROLES } from "../../shared/catalogue.ts";
import { type Data, dataOf, listOf } from "../../shared/objects.ts";
import type { Classes } from "../core/classes.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { me, session } from "../core/session.ts";

type Actor = Classes["Actor"];
type ChatMessage = Classes["ChatMessage"];
type HostDocument = Classes["Document"];
type Pack = Classes["Pack"];
type Scene = Classes["Scene"];
type User = Classes["User"];

export class WorldCollection<T extends HostDocument = HostDocument> extends Collection<T> {
  readonly documentName: DocumentName;
  readonly invalidDocumentIds = new Set<string>();

  constructor(documentName: DocumentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): Classes["DocumentClass"] {
    return configOf(this.documentName).documentClass;
  }

  /** A document that fails to load is left out, as in Foundry. */
  load(source: Data): void {
    const id = String(source._id);
    try {
      this.set(id, new this.documentClass(source) as T);
    } catch (cause) {
      this.invalidDocumentIds.add(id);
      console.error(new Error(`${this.documentName} [${id}] failed to load: ${String(cause)}`, { cause }));
    }
  }

  fromCompendium(document: HostDocument, { keepId = false } = {}): Data {
    const { _id, folder, sort, ownership, _stats, ...source } = document.toObject();
    return {
      ...source,
      ...(keepId && { _id }),
      _stats: { ...dataOf(_stats), compendiumSource: document.uuid },
    };
  }
}

class Users extends WorldCollection<User> {
  get current(): User {
    return me();
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM && user.role >= ROLES.PLAYER);
  }

  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || a.key.localeCompare(b.key))[0] ?? null;
  }
}

class Scenes extends WorldCollection<Scene> {
  viewed: Scene | undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export const world = {
  users: new Users("User"),
  folders: new WorldCollection("Folder"),
  actors: new WorldCollection<Actor>("Actor"),
  items: new WorldCollection("Item"),
  scenes: new Scenes("Scene"),
  journal: new WorldCollection("JournalEntry"),
  tables: new WorldCollection("RollTable"),
  macros: new WorldCollection("Macro"),
  playlists: new WorldCollection("Playlist"),
  messages: new WorldCollection<ChatMessage>("ChatMessage"),
};

export const packs = new Collection<Pack>();

export function worldCollection(name: string): WorldCollection | undefined {
  return isWorldDocument(name) ? world[COLLECTIONS[name]] : undefined;
}

export function loadWorld(documents: Record<string, unknown>, userId: string): void {
  for (const collection of Object.values(world)) {
    for (const source of listOf(documents[collection.documentName])) collection.load(source);
  }
  session.user = world.users.get(userId) ?? null;
  session.preparing = true;
  for (const collection of Object.values(world)) for (const document of collection) document.prepareSafely();
}
