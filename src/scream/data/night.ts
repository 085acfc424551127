import { anyObject, choice, flag, group, integer, list, text, type Schema } from "../../foundry/fields.ts";
import type { Journal } from "../../foundry/journal.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import type { Night } from "../../rules/scream/table.ts";
import { ActorModel } from "./actor-model.ts";
import { milestoneSchema, offerSchema, rollSchema } from "./schemas.ts";

export class NightModel extends ActorModel implements Night, Journal {
  /** The Night with the highest number is the current one. One made by hand has 0. */
  declare number: number;
  /** The id of the Horror actor that the dead share; blank to take the one on the map. */
  declare horror: string;
  declare cast: Night["cast"];
  declare openCasting: boolean;
  declare rolls: Night["rolls"];
  declare owed: Night["owed"];
  declare struck: Night["struck"];
  declare offers: Night["offers"];
  declare milestones: Night["milestones"];
  declare log: Journal["log"];
  declare receipts: Journal["receipts"];

  static override defineSchema(): Schema {
    return {
      number: integer(0, { min: 0 }),
      horror: text(),
      cast: list(text()),
      openCasting: flag(true),
      rolls: list(group(rollSchema())),
      owed: list(
        group({
          id: text(),
          seat: text(),
          roll: text(),
          name: text(),
          skill: choice(SKILLS),
          audience: list(text()),
        }),
      ),
      struck: list(text()),
      offers: list(group(offerSchema())),
      milestones: list(group(milestoneSchema())),
      log: anyObject(),
      receipts: anyObject(),
    };
  }
}
