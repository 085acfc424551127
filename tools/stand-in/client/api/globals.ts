/** Everything that a system finds on `globalThis`. */
import Handlebars from "handlebars";
import { BUILDS, coreVersion, type DocumentName } from "../../shared/catalogue.ts";
import { audio } from "../core/audio.ts";

import { config, configOf } from "../core/config.ts";
import { socket } from "../core/connection.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n, localize } from "../core/i18n.ts";
import { keybindings } from "../core/keybindings.ts";
import { pause, togglePause } from "../core/pause.ts";
import { modules } from "../core/modules.ts";
import { isV14, session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { retire, strict } from "../core/strict.ts";
import { DELETE, ForcedReplacement } from "../data/operators.ts";
import { Roll } from "../dice/roll.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { packs, world } from "../documents/world.ts";
import { canvas } from "../map/canvas.ts";
import { chat } from "../page/chat.ts";
import { notifications } from "../page/notifications.ts";
import { directories, sidebar } from "../page/sidebar.ts";
import { tours } from "../page/tour.ts";
import { documentClasses } from "./documents.ts";
import { foundryNamespace } from "./foundry.ts";

const RETIRED: Record<string, string[]> = {
  "foundry.applications.handlebars": ["renderTemplate", "loadTemplates", "getTemplate"],
  "foundry.applications.ux": ["TextEditor", "FormDataExtended", "DragDrop"],
  "foundry.applications.apps.DocumentSheetConfig": ["Actors", "Items", "DocumentSheetConfig"],
  "the V2 applications": ["ActorSheet", "ItemSheet", "Application", "FormApplication", "Dialog"],
  "foundry.utils": ["mergeObject", "deepClone", "duplicate", "getProperty", "setProperty", "randomID"],
};

const game = {};
const ui = { notifications };

function createGame(): object {
  const { generation, manifest } = session;
  const version = coreVersion(generation);
  Object.defineProperties(game, {
    user: { get: () => session.user, enumerable: true },
    userId: { get: () => session.user?.id, enumerable: true },
    ready: { get: () => session.ready, enumerable: true },
    paused: { get: () => pause.paused, enumerable: true },
  });
  Object.assign(game, {
    audio,
    clipboard: strict("game.clipboard", {
      copyPlainText: (text: string) => navigator.clipboard.writeText(text),
    }),
    i18n,
    keybindings,
    togglePause,
    settings,
    socket,
    version,
    modules,
    release: strict("game.release", { generation, build: BUILDS[generation], version }),
    system: strict("game.system", { ...manifest }, ["api"]),
    world: strict("game.world", { id: session.worldId, title: manifest.title }),
  });
  return strict("game", game, [...Object.keys(world), "packs", "dice3d"]);
}

export function installGlobals(): void {
  Object.assign(globalThis, documentClasses(), {
    foundry: foundryNamespace(),
    game: createGame(),
    ui: strict("ui", ui, ["chat", "sidebar", ...Object.keys(directories)]),
    CONFIG: strict("CONFIG", config, ["Level"]),
    CONST,
    canvas,
    Handlebars,
    Hooks: strict("Hooks", Hooks),
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (name: DocumentName) => configOf(name).documentClass,
    ...(isV14() && {
      _del: DELETE,
      _replace: (value: unknown) => new ForcedReplacement(value),
      _loc: localize,
    }),
  });
  for (const [instead, names] of Object.entries(RETIRED))
    for (const name of names) retire(globalThis, "", name, instead);

  // Foundry adds these to the language's own objects.
  const addition = (value: unknown): PropertyDescriptor => ({ value, configurable: true, writable: true });
  Object.defineProperty(
    Math,
    "clamp",
    addition((value: number, min: number, max: number) => Math.min(max, Math.max(value, min))),
  );
  Object.defineProperty(Set.prototype, "first", addition(firstOf));
}

function firstOf(this: Set<unknown>): unknown {
  return this.values().next().value;
}

/** Not before `init` has passed. */
export function exposeWorld(): void {
  Object.assign(game, world, { packs, tours });
}

/** Not before `setup` has passed. */
export function exposeInterface(): void {
  Object.assign(ui, directories, { chat, sidebar });
}
