/** `game.modules`. Enabling one is a world setting, and takes effect at the next load. */
import { type Data, dataOf } from "../../shared/objects.ts";
import type { Welcome } from "../../shared/protocol.ts";
import { Pack } from "../documents/pack.ts";
import { Collection } from "./collection.ts";
import { settings } from "./settings.ts";
import { strict } from "./strict.ts";

export interface Module {
  id: string;
  title: string;
  version: string;
  flags: Data;
  active: boolean;
}

export const MODULE_SETTING = "moduleConfiguration";

export const modules = new Collection<Module>();

export function loadModules(welcome: Welcome): void {
  settings.register("core", MODULE_SETTING, { scope: "world", type: Object, default: {} });
  const enabled = dataOf(welcome.world.settings[`core.${MODULE_SETTING}`]);
  for (const { id, title, version, flags = {} } of welcome.modules) {
    modules.set(id, strict("Module", { id, title, version, flags, active: enabled[id] === true }));
  }
}

export function modulePacks(welcome: Welcome): Pack[] {
  return welcome.modules
    .filter(({ id }) => modules.get(id)?.active)
    .flatMap(({ id, packs = [] }) =>
      packs.map((metadata) => new Pack(metadata, welcome.packIndexes[`${id}.${metadata.name}`] ?? [], id)),
    );
}
