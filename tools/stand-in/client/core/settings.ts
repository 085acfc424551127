import { type Data, deepClone, isEqual } from "../../shared/objects.ts";
import { userSettingKey } from "../../shared/protocol.ts";
import { DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { request } from "./connection.ts";
import { guarded } from "./hooks.ts";
import { isV14, session } from "./session.ts";
import { Signal } from "./signal.ts";
import { deprecated, strict } from "./strict.ts";

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

export interface SettingsMenu {
  name?: string;
  label?: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render: (options: Data) => unknown };
}

const registered = new Map<string, Setting>();
const menus = new Map<string, SettingsMenu>();
let stored: Data = {};
let userId = "";

export const settingChanged = new Signal<[id: string]>();

export function loadSettings(values: Data, ownId: string): void {
  stored = values;
  userId = ownId;
}

function lookUp(id: string): Setting {
  if (id === "core.rollMode" && isV14()) throw deprecated("The setting core.rollMode", "core.messageMode");
  const setting = registered.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered game setting.`);
  return setting;
}

/** One browser holds every seat, so "this device" is kept for each user apart. */
function storageKey(id: string, { scope }: Setting): string {
  return scope === "world" ? id : userSettingKey(userId, id);
}

function isLocal({ scope }: Setting): boolean {
  return scope !== "world" && scope !== "user";
}

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  const setting = lookUp(id);
  const local = localStorage.getItem(storageKey(id, setting));
  const saved: unknown = isLocal(setting) ? JSON.parse(local ?? "null") : stored[storageKey(id, setting)];
  const value = deepClone(saved ?? setting.default);
  const { type } = setting;
  if (type instanceof DataField) return type.initialize(type.clean(value), null);
  if (isModel(type)) return new type(value ?? {});
  if (value === undefined || value === null) return null;
  return type === String || type === Number || type === Boolean
    ? (type as (raw: unknown) => unknown)(value)
    : value;
}

async function set(namespace: string, key: string, raw: unknown): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const setting = lookUp(id);
  const { type } = setting;
  let value = isModel(type) ? new type(raw as object).toObject() : raw;
  if (type instanceof DataField) type.check((value = type.clean(value)), id);

  if (isLocal(setting)) {
    const before = get(namespace, key);
    localStorage.setItem(storageKey(id, setting), JSON.stringify(value));
    if (!isEqual(before, get(namespace, key))) announce(id, setting, userId);
  } else {
    if (!session.ready) throw new Error(`The setting ${id} cannot be written before the game is ready.`);
    await request({ type: "setting", key: storageKey(id, setting), value });
  }
  return get(namespace, key);
}

function announce(id: string, setting: Setting, author: string): void {
  guarded(() => setting.onChange?.(get(setting.namespace, setting.key), {}, author));
  settingChanged.send(id);
}

export function receiveSetting(key: string, value: unknown, author: string): void {
  stored[key] = value;
  for (const [id, setting] of registered) if (storageKey(id, setting) === key) announce(id, setting, author);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  get,
  set,
  register(namespace: string, key: string, config: Omit<Setting, "namespace" | "key">): void {
    registered.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, menu: SettingsMenu): void {
    menus.set(`${namespace}.${key}`, menu);
  },
});
