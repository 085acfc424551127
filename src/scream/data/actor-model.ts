import type { Schema } from "../../foundry/fields.ts";

export abstract class ActorModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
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
