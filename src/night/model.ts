import { anyObject, choice, flag, group, integer, list, type Schema, text } from "../foundry/fields.ts";
import { ActorModel } from "../foundry/models.ts";
import type { StoredLog } from "../referee/stored-log.ts";
import type { Haunting } from "../rules/scene/types.ts";
import { type Credits, type Film, type Finale, type Milestone, VERDICTS } from "../rules/shared/film.ts";
import type { GameId } from "./game.ts";
import { allGames } from "./registry.ts";

interface NightData extends Film, StoredLog {
  /** Of the Nights in play, the one with the highest number is the current one. A past Night has 0. */
  number: number;
  /** The id of the Night on which it was played. A duplicate keeps it, and so is never taken for the original. */
  origin: string;
  /** The scenario that it belongs to, if any: its Adventure's id, and a suffix for a fresh copy. */
  scenario: string;
  /** The ids of the scenario's documents that have been imported, so that a deleted one is not brought back. */
  imported: string[];
  /** The scenarios of the earlier films of its series. */
  prequels: string[];
  poster: string;
  /** When its latest step was taken, by the referee's clock; 0 in format 1. */
  playedAt: number;
  /** The name of a sequel's scenario, from the start of its import until the sequel has begun. */
  pendingSequel: string;
  /** Whether a past Night has been put in its folder, after which the GM may move it. */
  filed: boolean;
  /** The scene to go back to, and the GM's notes. */
  scene: string;
  journal: string;
  /** The id of the outline that the GM has chosen; blank for its scenario's own. */
  outline: string;
  game: GameId;
  /** Its scenario's actors, and other scenarios', which casting does not list. */
  roles: string[];
  shelved: string[];
  /** How a past Night ended; empty on the current one. */
  credits: Credits[];
  /** Each haunting as JSON, or null once it is lifted. Only format 1 stored `hauntings` itself. */
  haunts: Record<string, string | null>;
}

export interface NightModel extends NightData {}

export class NightModel extends ActorModel {
  static override defineSchema(): Schema<NightData> {
    const schema: Schema<NightData> = {
      number: integer(0, { min: 0 }),
      game: choice(allGames().map(({ id }) => id)),
      origin: text(),
      scenario: text(),
      imported: list(text()),
      prequels: list(text()),
      poster: text(),
      playedAt: integer(0),
      pendingSequel: text(),
      filed: flag(),
      scene: text(),
      journal: text(),
      outline: text(),
      roles: list(text()),
      shelved: list(text()),
      credits: list(group(creditsSchema())),
      ...titleSchema(),
      cast: list(text()),
      openCasting: flag(true),
      milestones: list(group(milestoneSchema())),
      tallies: list(group({ actor: text(), targeted: integer(0), foolish: integer(0) })),
      revealed: list(text()),
      unfound: list(group({ actor: text(), scene: text(), token: text(), wasHidden: flag() })),
      act: integer(0, { min: 0 }),
      clocks: list(group({ id: text(), value: integer(0) })),
      ticked: list(text()),
      shown: list(text()),
      jottings: list(group({ id: text(), text: text() })),
      closing: flag(),
      votes: list(group({ user: text(), verdict: choice(VERDICTS) })),
      ...endingSchema(),
      hauntings: list(anyObject()),
      haunts: anyObject(),
      log: anyObject(),
      receipts: anyObject(),
    };
    for (const each of allGames()) Object.assign(schema, each.nightSchema());
    return schema;
  }

  /** Whether it is being played, or has been put aside to go back to. Format 1 recorded no origin. */
  get isInPlay(): boolean {
    return this.number > 0 && [this.parent.id, ""].includes(this.origin);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const stored = Object.values(this.haunts);
    if (stored.length > 0)
      this.hauntings = stored.flatMap((json) => (json ? (JSON.parse(json) as Haunting) : []));
  }
}

function titleSchema(): Schema<Pick<Film, "film" | "title" | "part" | "titledPart">> {
  return { film: text(), title: text(), part: integer(1, { min: 1 }), titledPart: integer(1, { min: 1 }) };
}

function endingSchema(): Schema<Finale> {
  return { verdict: text(), stinger: text(), epilogues: list(group({ actor: text(), text: text() })) };
}

function epitaphSchema(): Schema<Omit<Milestone, "kind">> {
  return { actor: text(), name: text(), cause: text(), lastWords: text() };
}

export function milestoneSchema(): Schema<Milestone> {
  return { kind: choice(["death", "comeback", "escape"]), ...epitaphSchema() };
}

export function creditsSchema(): Schema<Credits> {
  return {
    ...titleSchema(),
    fallen: list(group(epitaphSchema())),
    survivors: list(group({ actor: text(), name: text(), escaped: flag() })),
    fools: list(text()),
    ...endingSchema(),
    cast: list(group({ actor: text(), name: text(), player: text() })),
    menace: group({ actor: text(), name: text() }),
    stoppedBy: text(),
    follies: integer(0),
  };
}
