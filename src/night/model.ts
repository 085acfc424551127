import { ActorModel } from "../foundry/actor-model.ts";
import { anyObject, choice, flag, group, integer, list, text, type Schema } from "../foundry/fields.ts";
import type { StoredLog } from "../referee/stored-log.ts";
import { chaseSchema } from "../games/frights/models.ts";
import { GAMES, type Credits, type GameId } from "../rules/shared/film.ts";
import type { Chase } from "../rules/frights/state.ts";
import { SKILLS } from "../rules/scream/skills.ts";
import type { Night } from "../rules/scream/state.ts";
import { offerSchema, rollSchema } from "../games/scream/data/schemas.ts";
import { creditsSchema, milestoneSchema } from "./schemas.ts";

export class NightModel extends ActorModel implements Night, StoredLog {
  /** The Night with the highest number is the current one. One made by hand has 0. */
  declare number: number;
  /** The id of the Horror actor that the dead share; blank to take the one on the map. */
  declare horror: string;
  /** The latest scenario's Characters, and earlier scenarios', which casting no longer lists. */
  declare roles: string[];
  declare shelved: string[];
  /** How a past Night ended; empty on the current one. */
  declare credits: Credits[];
  declare game: GameId;
  declare chases: Chase[];
  declare title: string;
  declare part: number;
  declare cast: Night["cast"];
  declare openCasting: boolean;
  declare rolls: Night["rolls"];
  declare owed: Night["owed"];
  declare struck: Night["struck"];
  declare offers: Night["offers"];
  declare milestones: Night["milestones"];
  declare asks: Night["asks"];
  declare tallies: Night["tallies"];
  declare hauntings: Night["hauntings"];
  declare freeMoves: Night["freeMoves"];
  declare log: StoredLog["log"];
  declare receipts: StoredLog["receipts"];

  static override defineSchema(): Schema {
    return {
      number: integer(0, { min: 0 }),
      game: choice(GAMES),
      chases: list(group(chaseSchema())),
      horror: text(),
      roles: list(text()),
      shelved: list(text()),
      credits: list(group(creditsSchema())),
      title: text(),
      part: integer(1, { min: 1 }),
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
      asks: list(group({ id: text(), actor: text(), skill: choice(SKILLS) })),
      tallies: list(group({ actor: text(), targeted: integer(0), foolish: integer(0) })),
      hauntings: list(anyObject()),
      freeMoves: list(group({ seat: text(), at: integer(0) })),
      log: anyObject(),
      receipts: anyObject(),
    };
  }
}
