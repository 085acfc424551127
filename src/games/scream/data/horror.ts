import { group, html, integerOrNull, list, text, type Schema } from "../../../foundry/fields.ts";
import { ActorModel, type PreCreate } from "../../../foundry/actor-model.ts";

const SIGHT_RANGE = 60;

/** A player who owns the actor only while they are The Horror, and the ownership that they had before. */
export interface Loan {
  user: string;
  level: number | null;
}

export class HorrorModel extends ActorModel {
  declare description: string;
  declare notes: string;
  declare loans: Loan[];

  static override defineSchema(): Schema {
    return {
      description: html(),
      notes: html(),
      loans: list(group({ user: text(), level: integerOrNull() })),
    };
  }

  /** For a shared scenario. */
  static withoutPlay({ loans, ...written }: Record<string, unknown>): Record<string, unknown> {
    return written;
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    this.applyTokenDefaults(data, {
      actorLink: true,
      lockRotation: true,
      sight: { enabled: true, range: SIGHT_RANGE },
      bar1: { attribute: null },
      bar2: { attribute: null },
    });
    return undefined;
  }
}
