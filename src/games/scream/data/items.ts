import { choice, flag, group, html, integer, sound, text, type Schema } from "../../../foundry/fields.ts";
import { ItemModel } from "../../../foundry/models.ts";
import { LIGHT_KINDS } from "../../../foundry/scene/token-light.ts";
import type { Duration, MapEffect } from "../../../rules/scene/effects.ts";
import {
  COLUMNS,
  CONDITIONS,
  OWN_MAP_EFFECTS,
  OWN_MAPS,
  type Column,
  type Move,
  type MoveEffect,
  type OwnMapEffect,
} from "../../../rules/scream/moves.ts";
import { GEAR_STATES, MAX_WOUNDS, type Gear, type PlacedGear } from "../../../rules/scream/state.ts";
import type { SoundFile } from "../../../rules/shared/sounds.ts";

export const MOVE_EFFECTS = ["story", "wounds", "kill", ...CONDITIONS, "takeGear"] as const;

export const GEAR_LIGHTS = ["none", ...LIGHT_KINDS] as const;

interface GearData extends Required<Omit<Gear, "name">> {
  description: string;
  light: (typeof GEAR_LIGHTS)[number];
  /** Where an author has put it, for an item of the world's own. A blank scene is nowhere. */
  place: Pick<PlacedGear, "scene" | "x" | "y" | "hidden">;
}

export interface GearModel extends GearData {}

export class GearModel extends ItemModel {
  static override defineSchema(): Schema<GearData> {
    return {
      description: html(),
      state: choice(GEAR_STATES),
      light: choice(GEAR_LIGHTS),
      lit: flag(),
      foundAs: text(),
      place: group({ scene: text(), x: integer(0), y: integer(0), hidden: flag() }),
    };
  }

  /** For a shared scenario. */
  static withoutPlay({ state, lit, ...written }: Record<string, unknown>): Record<string, unknown> {
    return written;
  }
}

interface MoveData {
  description: string;
  column: Column;
  effect: (typeof MOVE_EFFECTS)[number];
  wounds: number;
  permanent: boolean;
  map: OwnMapEffect;
  /** A Free Move is in no column. */
  free: boolean;
  sound: SoundFile;
}

export interface MoveModel extends MoveData {}

/** A scenario's own Move. On the Horror actor, it is offered beside the standard ones of its column. */
export class MoveModel extends ItemModel {
  static override defineSchema(): Schema<MoveData> {
    return {
      description: html(),
      column: integer(1, { min: 1, max: COLUMNS.length }),
      effect: choice(MOVE_EFFECTS),
      wounds: integer(1, { min: 1, max: MAX_WOUNDS }),
      permanent: flag(),
      map: choice(OWN_MAPS),
      free: flag(),
      sound: sound(),
    };
  }

  toRule(): Omit<Move, "id" | "name"> {
    const duration = this.permanent ? "permanent" : "temporary";
    const map: MapEffect | undefined = OWN_MAP_EFFECTS[this.map](this.column, duration);
    return { column: this.free ? null : this.column, effect: this.effectLasting(duration), map };
  }

  private effectLasting(duration: Duration): MoveEffect {
    const { effect, wounds, map } = this;
    // A Move that acts on a place is about nobody in particular.
    if (effect === "story")
      return { kind: ["none", "behind", "drag"].includes(map) ? "storyAbout" : "story" };
    if (effect === "wounds") return { kind: "wounds", cap: wounds, victims: wounds };
    if (effect === "kill") return { kind: "kill" };
    if (effect === "takeGear") return { kind: "takeGear", duration };
    return { kind: "condition", condition: effect, duration };
  }
}
