import type { DocumentName } from "../../shared/catalogue.ts";
import type { Data } from "../../shared/objects.ts";
import type { TypeDataModel } from "../data/model.ts";
import { words } from "../words.ts";
import type { Classes } from "./classes.ts";
import { isV14 } from "./session.ts";
import { retireKeys } from "./strict.ts";

export interface DocumentConfig {
  documentClass: Classes["DocumentClass"];
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  hud?: boolean | { actorTypes?: string[] };
}

export interface Enricher {
  id?: string;
  onRender?: (element: HTMLElement) => void;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
}

let statuses: StatusEffect[] = [
  { id: "dead", name: words.dead, img: "icons/svg/skull.svg" },
  { id: "blind", name: words.blind, img: "icons/svg/blind.svg" },
  { id: "invisible", name: words.invisible, img: "icons/svg/invisible.svg" },
];

/** On v14 the list is also keyed by id, and splicing it corrupts it. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice") throw new Error("CONFIG.statusEffects.splice corrupts the list on v14.");
      return key in target ? Reflect.get(target, key) : target.find(({ id }) => id === key);
    },
  });
}

/** The members behind the global `CONFIG`. `globals.ts` adds each document's entry and the version's own. */
export const config = {
  get statusEffects(): StatusEffect[] {
    return isV14() ? keyedById(statuses) : statuses;
  },
  set statusEffects(list: StatusEffect[]) {
    statuses = [...list];
  },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  Dice: { randomUniform: (): number => Math.random(), rolls: [] as unknown[] },
  TextEditor: { enrichers: [] as Enricher[] },
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
};

export function configOf(name: DocumentName): DocumentConfig {
  return Reflect.get(config, name) as DocumentConfig;
}

export function statusEffects(): StatusEffect[] {
  for (const status of statuses) retireKeys(status, "The status field", { label: "name", icon: "img" });
  return statuses;
}
