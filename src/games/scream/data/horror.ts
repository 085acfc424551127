import { group, html, integerOrNull, list, text, type Schema } from "../../../foundry/fields.ts";
import { ActorModel, type TokenDefaults } from "../../../foundry/models.ts";

const SIGHT_RANGE = 60;

/** A player who owns the actor only while they are The Horror, and the ownership that they had before. */
export interface Loan {
  user: string;
  level: number | null;
}

interface HorrorData {
  description: string;
  notes: string;
  loans: Loan[];
}

export interface HorrorModel extends HorrorData {}

export class HorrorModel extends ActorModel {
  static override defineSchema(): Schema<HorrorData> {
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

  protected override tokenDefaults(): TokenDefaults {
    return {
      actorLink: true,
      lockRotation: true,
      sight: { enabled: true, range: SIGHT_RANGE },
      bar1: { attribute: null },
      bar2: { attribute: null },
    };
  }
}
