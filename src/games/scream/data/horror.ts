import { html, sound, type Schema } from "../../../foundry/fields.ts";
import { loansField, type Loan } from "../../../foundry/loans.ts";
import { ActorModel, type TokenDefaults } from "../../../foundry/models.ts";
import type { SoundFile } from "../../../rules/shared/sounds.ts";

const SIGHT_RANGE = 60;

interface HorrorData {
  description: string;
  notes: string;
  /** Its signature. */
  sound: SoundFile;
  /** The players who own it only while they are The Horror. */
  loans: Loan[];
}

export interface HorrorModel extends HorrorData {}

export class HorrorModel extends ActorModel {
  static override defineSchema(): Schema<HorrorData> {
    return {
      description: html(),
      notes: html(),
      sound: sound(),
      loans: loansField(),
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
