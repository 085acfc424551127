import { anyObject, choice, flag, group, integer, list, text, type Schema } from "../foundry/fields.ts";
import { ActorModel } from "../foundry/models.ts";
import type { StoredLog } from "../referee/stored-log.ts";
import type { Credits, Film, Milestone } from "../rules/shared/film.ts";
import type { GameId } from "./game.ts";
import { allGames } from "./registry.ts";

interface NightData extends Film, StoredLog {
  /** The Night with the highest number is the current one. One made by hand has 0. */
  number: number;
  game: GameId;
  /** The latest scenario's characters, and earlier scenarios', which casting no longer lists. */
  roles: string[];
  shelved: string[];
  /** How a past Night ended; empty on the current one. */
  credits: Credits[];
}

export interface NightModel extends NightData {}

export class NightModel extends ActorModel {
  static override defineSchema(): Schema<NightData> {
    const schema: Schema<NightData> = {
      number: integer(0, { min: 0 }),
      game: choice(allGames().map(({ id }) => id)),
      roles: list(text()),
      shelved: list(text()),
      credits: list(group(creditsSchema())),
      title: text(),
      part: integer(1, { min: 1 }),
      cast: list(text()),
      openCasting: flag(true),
      milestones: list(group(milestoneSchema())),
      tallies: list(group({ actor: text(), targeted: integer(0), foolish: integer(0) })),
      log: anyObject(),
      receipts: anyObject(),
    };
    for (const each of allGames()) Object.assign(schema, each.nightSchema());
    return schema;
  }
}

function epitaphSchema(): Schema<Omit<Milestone, "kind">> {
  return { actor: text(), name: text(), cause: text(), lastWords: text() };
}

export function milestoneSchema(): Schema<Milestone> {
  return { kind: choice(["death", "comeback", "escape"]), ...epitaphSchema() };
}

export function creditsSchema(): Schema<Credits> {
  return {
    title: text(),
    part: integer(1),
    fallen: list(group(epitaphSchema())),
    survivors: list(group({ actor: text(), name: text(), escaped: flag() })),
    fools: list(text()),
    follies: integer(0),
  };
}
