import { newerWorld } from "./format.ts";
import { explain, warn } from "./i18n.ts";

/** Arm's length, so that in the dark a light is all that a character has. */
const SIGHT_RANGE = 5;

export type TokenDefaults = NonNullable<Actor.CreateData["prototypeToken"]>;

export function characterToken(bar1: string, bar2: string): TokenDefaults {
  return {
    actorLink: true,
    disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
    displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
    lockRotation: true,
    sight: { enabled: true, range: SIGHT_RANGE },
    bar1: { attribute: bar1 },
    bar2: { attribute: bar2 },
  };
}

/**
 * Drops each value that is not a number where one belongs, so that it falls back to its default. One bad field
 * would otherwise keep the whole actor from loading. `source` may be a partial update.
 */
export function dropNonNumbers(source: object, paths: readonly string[]): void {
  for (const path of paths) {
    const [key = "", ...above] = path.split(".").reverse();
    const holder = foundry.utils.getProperty(source, above.reverse().join("."));
    if (typeof holder !== "object" || !holder || !(key in holder)) continue;
    if (Number.isNaN(Number(Reflect.get(holder, key)))) Reflect.deleteProperty(holder, key);
  }
}

type Base = foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor.Implementation>;

export type PreCreate = Parameters<Base["_preCreate"]>;
export type PreUpdate = Parameters<Base["_preUpdate"]>;

export abstract class ItemModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  Item.Implementation
> {}

export abstract class ActorModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  Actor.Implementation
> {
  /** The prototype token's settings, wherever the creator or an import has not given them. */
  protected tokenDefaults(): TokenDefaults {
    return {};
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const { flattenObject, hasProperty, expandObject } = foundry.utils;
    const defaults = Object.entries(flattenObject(this.tokenDefaults()));
    const missing = defaults.filter(([path]) => !hasProperty(args[0], `prototypeToken.${path}`));
    this.parent.updateSource({ prototypeToken: expandObject(Object.fromEntries(missing)) });
    return undefined;
  }
  /** Leaves a newer world untouched, and keeps a token that shares its actor's name in step with it. */
  protected override async _preUpdate(...args: PreUpdate): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const locked = newerWorld();
    if (locked) {
      warn(explain(locked));
      return false;
    }
    const edit = args[0] as { name?: string; prototypeToken?: object };
    if (edit.name && this.parent.prototypeToken.name === this.parent.name)
      edit.prototypeToken = { name: edit.name, ...edit.prototypeToken };
    return undefined;
  }
}
