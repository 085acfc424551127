// The stored shapes that the Night and the chat cards share.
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
import { SKILLS } from "../../../rules/scream/skills.ts";
import { ROLL_BOOSTS } from "../../../rules/scream/state.ts";

export function rollSchema(): Schema {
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

export function offerSchema(): Schema {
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
