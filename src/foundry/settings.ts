// The kinds of setting that the system has.
import { SYSTEM_ID } from "../rules/shared/system.ts";
import type { Words } from "../rules/shared/words.ts";
import { fullKey, type Key } from "./i18n.ts";
import { requestRedraw } from "./redraw.ts";

type Name<Full> = Full extends `${typeof SYSTEM_ID}.${infer Name}` ? Name : never;
type SettingName = Name<keyof SettingConfig>;
type Labelled = SettingName & keyof Words["Setting"];

function register(key: SettingName, config: object): void {
  game.settings.register(SYSTEM_ID, key, { scope: "world", ...config } as never);
}

/** Kept with the world, and not shown in Foundry's settings. */
export function registerStored(
  key: SettingName,
  type: unknown,
  initial: unknown,
  onChange?: () => void,
): void {
  register(key, { config: false, type, default: initial, ...(onChange && { onChange }) });
}

/** Kept in this browser, and not shown in Foundry's settings. */
export function registerPersonal(key: SettingName, type: unknown, initial: unknown): void {
  register(key, { scope: "client", config: false, type, default: initial, onChange: requestRedraw });
}

export function registerShown(
  key: Labelled,
  config: { type: unknown; default: unknown; scope?: "client"; range?: object; choices?: object },
): void {
  register(key, {
    name: fullKey(`Setting.${key}.name`),
    hint: fullKey(`Setting.${key}.hint`),
    config: true,
    onChange: requestRedraw,
    ...config,
  });
}

/** A GM's button among the settings. Foundry wants an application there, so this one only calls `open`. */
export function registerMenu(
  key: string,
  words: Record<"name" | "label" | "hint", Key>,
  icon: string,
  open: () => Promise<void>,
): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const [name, label, hint] = [fullKey(words.name), fullKey(words.label), fullKey(words.hint)];
  game.settings.registerMenu(SYSTEM_ID, key, { name, label, hint, icon, type: Menu, restricted: true });
}

/** A house rule that is a whole number from 0 to `max`. */
export class Count {
  constructor(
    private readonly key: Labelled,
    private readonly initial: number,
    private readonly max: number,
  ) {}

  register(): void {
    registerShown(this.key, {
      type: Number,
      default: this.initial,
      range: { min: 0, max: this.max, step: 1 },
    });
  }

  /** A macro can store any number, whatever the slider's range. */
  get value(): number {
    const value = Math.round(Number(game.settings.get(SYSTEM_ID, this.key)));
    return Number.isNaN(value) ? this.initial : Math.min(Math.max(value, 0), this.max);
  }
}
