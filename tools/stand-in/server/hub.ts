import type { WebSocket } from "ws";
import { type Manifest, type ModuleManifest, OWNERSHIP } from "../shared/catalogue.ts";
import { isEqual, messageOf } from "../shared/objects.ts";
import { hasPermission, isGM, type Member, packLevel } from "../shared/permissions.ts";
import {
  type Emit,
  type Request,
  type ServerMessage,
  userSettingKey,
  type World,
} from "../shared/protocol.ts";
import { Database } from "./database.ts";
import { Delay } from "./delay.ts";
import { type WorldFiles, writeFiles } from "./files.ts";
import { parseMessage } from "./messages.ts";
import { indexOf, type Packs } from "./packs.ts";

interface Tab {
  userId: string;
  send: (message: ServerMessage) => void;
}

interface HubOptions {
  world: World;
  manifest: Manifest;
  packs: Packs;
  modules: ModuleManifest[];
  files: WorldFiles;
  save: () => void;
  template: (path: string) => string;
}

/** The connected tabs: answers their requests and tells each what the others did. */
export class Hub {
  latency = 0;
  /** A world launches paused. */
  #paused = true;
  readonly #options: HubOptions;
  readonly #database: Database;
  readonly #tabs = new Set<Tab>();
  readonly #viewedScenes = new Map<string, string | null>();

  constructor(options: HubOptions) {
    this.#options = options;
    this.#database = new Database(options.world, options.manifest);
  }

  join(socket: WebSocket, userId: string): void {
    const { world, manifest, packs, modules, files } = this.#options;
    const inbound = new Delay(() => this.latency);
    const outbound = new Delay(() => this.latency);
    const tab: Tab = {
      userId,
      send(message) {
        const text = JSON.stringify(message);
        outbound.run(() => {
          if (socket.readyState === socket.OPEN) socket.send(text);
        });
      },
    };

    // A second tab of one user comes and goes unannounced.
    if (!this.#isActive(userId)) this.#broadcast({ type: "presence", userId, active: true });
    this.#tabs.add(tab);
    const activeUsers = [...this.#tabs].map((other) => other.userId);
    const packIndexes = Object.fromEntries([...packs].map(([name, pack]) => [name, indexOf(pack.documents)]));

    const { worldId } = files;
    tab.send({
      type: "welcome",
      userId,
      activeUsers,
      viewedScenes: Object.fromEntries(this.#viewedScenes),
      paused: this.#paused,
      manifest,
      modules,
      worldId,
      world,
      packIndexes,
    });

    socket.on("error", () => {
      socket.terminate();
    });
    socket.on("message", (data: Buffer) => {
      const message = parseMessage(data.toString());
      if (!message) {
        socket.close(1007, "Malformed message");
        return;
      }
      inbound.run(() => {
        if (!this.#tabs.has(tab)) return;
        if (message.type === "emit") this.#relay(tab, message);
        else this.#answer(tab, message);
      });
    });
    socket.on("close", () => {
      inbound.run(() => {
        this.#tabs.delete(tab);
        if (this.#isActive(userId)) return;
        this.#viewedScenes.delete(userId);
        this.#broadcast({ type: "presence", userId, active: false });
      });
    });
  }

  reloadTabs(): void {
    this.#broadcast({ type: "reload" });
  }

  /** Requests still on their way must not write after the host has stopped. */
  close(): void {
    this.#tabs.clear();
  }

  #isActive(userId: string): boolean {
    return [...this.#tabs].some((tab) => tab.userId === userId);
  }

  #broadcast(message: ServerMessage, except?: Tab): void {
    for (const tab of this.#tabs) if (tab !== except) tab.send(message);
  }

  #relay(sender: Tab, { event, args }: Emit): void {
    const { manifest } = this.#options;
    if (!manifest.socket || event !== `system.${manifest.id}`) return;
    this.#broadcast({ type: "emit", event, args: [args[0], sender.userId] }, sender);
  }

  #answer(tab: Tab, request: Request & { id: number }): void {
    const role = Number(this.#options.world.documents.User.find(({ _id }) => _id === tab.userId)?.role ?? 0);
    try {
      tab.send({ type: "reply", id: request.id, value: this.#perform({ id: tab.userId, role }, request) });
    } catch (error) {
      tab.send({ type: "reply", id: request.id, error: messageOf(error) });
    }
  }

  #perform(user: Member, request: Request): unknown {
    const { world, packs, save } = this.#options;
    switch (request.type) {
      case "pause":
        if (!isGM(user)) throw new Error("Only a GM may pause the game.");
        this.#paused = request.paused;
        this.#broadcast({ type: "pause", paused: request.paused, userId: user.id });
        return null;
      case "show":
        if (!isGM(user)) throw new Error("Only a GM may show a journal entry.");
        this.#broadcast({ type: "show", key: request.key, force: request.force, userId: user.id });
        return null;
      case "view":
        this.#viewedScenes.set(user.id, request.sceneId);
        this.#broadcast({ type: "view", sceneId: request.sceneId, userId: user.id });
        return null;
      case "modify": {
        const { outcomes, error } = this.#database.modify(user, request.operation);
        if (outcomes.length > 0) save();
        for (const outcome of outcomes) this.#broadcast({ type: "modified", outcome });
        if (error) throw new Error(error);
        return outcomes.at(-1)?.sources.map(({ _id }) => _id) ?? [];
      }
      case "setting": {
        const { key, value } = request;
        if (!key.startsWith(userSettingKey(user.id, "")) && !hasPermission(user, "SETTINGS_MODIFY")) {
          throw new Error(`You lack permission to change the setting ${key}.`);
        }
        if (isEqual(world.settings[key], value)) return null;
        world.settings[key] = value;
        save();
        this.#broadcast({ type: "setting", key, value, userId: user.id });
        return null;
      }
      case "createDirectory":
      case "upload":
        return writeFiles(this.#options.files, user, request);
      case "template":
        return this.#options.template(request.path);
      case "pack": {
        const pack = packs.get(request.name);
        if (!pack || packLevel(user, pack.metadata) < OWNERSHIP.LIMITED) {
          throw new Error(`You lack permission to read the compendium ${request.name}.`);
        }
        return pack.documents;
      }
    }
  }
}
