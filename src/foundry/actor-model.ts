import type { Schema } from "./fields.ts";

const SIGHT_RANGE = 15;

export function characterToken(bar1: string, bar2: string): object {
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

export abstract class ActorModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  /** A token that shares its actor's name goes on sharing it. */
  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel<Schema, Actor.Implementation>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const edit = args[0] as { name?: string; prototypeToken?: object };
    if (edit.name && this.parent.prototypeToken.name === this.parent.name)
      edit.prototypeToken = { name: edit.name, ...edit.prototypeToken };
    return undefined;
  }

  /** Fills in the prototype token's settings that the creator, or an import, has not given. */
  protected applyTokenDefaults(given: object, defaults: object): void {
    const { flattenObject, hasProperty, expandObject } = foundry.utils;
    const missing = Object.entries(flattenObject({ prototypeToken: defaults })).filter(
      ([path]) => !hasProperty(given, path),
    );
    this.parent.updateSource(expandObject(Object.fromEntries(missing)));
  }
}

export type PreCreate = Parameters<ActorModel["_preCreate"]>;
export type PreUpdate = Parameters<ActorModel["_preUpdate"]>;
