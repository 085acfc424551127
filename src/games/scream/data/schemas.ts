// What the game keeps on the Night, and the shapes that its chat cards share with it.
import {
  choice,
  flag,
  group,
  integer,
  list,
  text,
  textOrNull,
  type Schema,
} from "../../../foundry/fields.ts";
import { ROLL_BOOSTS } from "../../../rules/scream/hope.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import type { EscapeOffer, ScreamNight, SkillRoll } from "../../../rules/scream/state.ts";
import type { Film } from "../../../rules/shared/film.ts";

export function rollSchema(): Schema<SkillRoll> {
  return {
    id: text(),
    actor: text(),
    name: text(),
    skill: choice(SKILLS),
    dice: list(integer(1)),
    modifier: integer(0),
    boosts: list(group({ move: choice(ROLL_BOOSTS), actor: text(), name: text() })),
    audience: list(text()),
    blind: flag(),
    target: textOrNull(),
    targetName: text(),
    gear: textOrNull(),
    gearName: text(),
    status: choice(["open", "settled", "undone"]),
    effect: choice(["none", "pending", "landed", "stopped", "moot"]),
    answered: flag(),
  };
}

export function offerSchema(): Schema<EscapeOffer> {
  return {
    id: text(),
    actor: text(),
    name: text(),
    pays: integer(1),
    partner: text(),
    partnerName: text(),
    escapee: text(),
    status: choice(["open", "agreed", "closed"]),
  };
}

interface StoredNight extends Omit<ScreamNight, keyof Film> {
  /** The id of the Horror actor that the dead share; blank to take the one on the map. */
  horror: string;
}

export function screamNightSchema(): Schema<StoredNight> {
  return {
    horror: text(),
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
    asks: list(group({ id: text(), actor: text(), skill: choice(SKILLS) })),
    dropped: list(group({ gear: text(), from: textOrNull(), scene: text(), x: integer(0), y: integer(0) })),
    found: list(text()),

    freeMoves: list(group({ seat: text(), at: integer(0) })),
  };
}
