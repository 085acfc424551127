// The item that holds a scenario's outline, and the one that tonight is played from.
import { withModel, type With } from "../foundry/documents.ts";
import { choice, flag, group, integer, list, sound, text, type Schema } from "../foundry/fields.ts";
import { ItemModel } from "../foundry/models.ts";
import { ACT_EFFECTS, MAX_CLOCK, NO_OUTLINE, type Outline } from "../rules/outline/outline.ts";
import { currentNight } from "./current.ts";

export interface OutlineData extends Outline {
  /** The scene that it is shared with. */
  scene: string;
}

export interface OutlineModel extends OutlineData {}

export class OutlineModel extends ItemModel {
  static override defineSchema(): Schema<OutlineData> {
    const id = text;
    return {
      scene: id(),
      tagline: text(),
      acts: list(
        group({
          id: id(),
          title: text(),
          line: text(),
          text: text(),
          advice: text(),
          sound: sound(),
          effect: choice(ACT_EFFECTS),
          scene: id(),
          handout: text(),
          reveals: flag(),
          restores: flag(),
        }),
      ),
      clocks: list(
        group({
          id: id(),
          name: text(),
          size: integer(0, { min: 0, max: MAX_CLOCK }),
          secret: flag(),
          advice: text(),
          sound: sound(),
        }),
      ),
      clues: list(group({ id: id(), name: text(), text: text(), advice: text(), handout: text() })),
      endings: list(
        group({
          id: id(),
          name: text(),
          advice: text(),
          conditions: list(group({ id: id(), text: text() })),
        }),
      ),
      secrets: list(group({ id: id(), actor: text(), text: text() })),
      locations: list(
        group({
          id: id(),
          scene: id(),
          x: integer(0),
          y: integer(0),
          temptation: text(),
          reward: text(),
          scare: text(),
          check: text(),
        }),
      ),
    };
  }
}

export type OutlineItem = With<Item.Implementation, OutlineModel>;

/** The one that the GM chose or, failing that, the one that came with the scenario. */
export function currentOutline(): OutlineItem | undefined {
  const { outline = "", imported = [] } = currentNight()?.system ?? {};
  return withModel(
    [outline, ...imported].flatMap((id) => (game.items.get(id) as Item.Implementation | undefined) ?? []),
    OutlineModel,
  )[0];
}

export function readOutline(): Outline {
  return currentOutline()?.system ?? NO_OUTLINE;
}
