// The stored shapes of a film's milestones and credits.
import { choice, flag, group, integer, list, text, type Schema } from "../foundry/fields.ts";

export function milestoneSchema(): Schema {
  return { kind: choice(["death", "comeback", "escape"]), ...epitaphSchema() };
}

function epitaphSchema(): Schema {
  return { actor: text(), name: text(), cause: text(), lastWords: text() };
}

export function creditsSchema(): Schema {
  return {
    title: text(),
    part: integer(1),
    fallen: list(group(epitaphSchema())),
    survivors: list(group({ actor: text(), name: text(), escaped: flag() })),
    fools: list(text()),
    follies: integer(0),
  };
}
