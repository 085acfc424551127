import { choice, flag, html, integer, type Schema } from "../../../foundry/fields.ts";
import { COLUMNS, CONDITIONS, type Column, type MoveEffect } from "../../../rules/scream/moves.ts";
import { GEAR_STATES, MAX_WOUNDS, type GearState } from "../../../rules/scream/state.ts";

export const MOVE_EFFECTS = ["story", "wounds", "kill", ...CONDITIONS, "takeGear"] as const;

export class GearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  declare description: string;
  declare state: GearState;

  static override defineSchema(): Schema {
    return { description: html(), state: choice(GEAR_STATES) };
  }

  /** For a shared scenario. */
  static withoutPlay({ state, ...written }: Record<string, unknown>): Record<string, unknown> {
    return written;
  }
}

/** A scenario's own Move. On the Horror actor, it is offered beside the standard ones of its column. */
export class MoveModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  declare description: string;
  declare column: Column;
  declare effect: (typeof MOVE_EFFECTS)[number];
  declare wounds: number;
  declare permanent: boolean;

  static override defineSchema(): Schema {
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
