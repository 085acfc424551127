import { choice, flag, html, integer, type Schema } from "../../../foundry/fields.ts";
import { ItemModel } from "../../../foundry/models.ts";
import { COLUMNS, CONDITIONS, type Column, type MoveEffect } from "../../../rules/scream/moves.ts";
import { GEAR_STATES, MAX_WOUNDS, type Gear } from "../../../rules/scream/state.ts";

export const MOVE_EFFECTS = ["story", "wounds", "kill", ...CONDITIONS, "takeGear"] as const;

interface GearData extends Omit<Gear, "name"> {
  description: string;
}

export interface GearModel extends GearData {}

export class GearModel extends ItemModel {
  static override defineSchema(): Schema<GearData> {
    return { description: html(), state: choice(GEAR_STATES) };
  }

  /** For a shared scenario. */
  static withoutPlay({ state, ...written }: Record<string, unknown>): Record<string, unknown> {
    return written;
  }
}

interface MoveData {
  description: string;
  column: Column;
  effect: (typeof MOVE_EFFECTS)[number];
  wounds: number;
  permanent: boolean;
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
    };
  }

  toEffect(): MoveEffect {
    const { effect, wounds } = this;
    const duration = this.permanent ? "permanent" : "temporary";
    if (effect === "story") return { kind: "storyAbout" };
    if (effect === "wounds") return { kind: "wounds", cap: wounds, victims: wounds };
    if (effect === "kill") return { kind: "kill" };
    if (effect === "takeGear") return { kind: "takeGear", duration };
    return { kind: "condition", condition: effect, duration };
  }
}
