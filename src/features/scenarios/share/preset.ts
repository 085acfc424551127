import { type AdventureData, entriesOf } from "../../../content/scenario/scenario.ts";
import { plainText } from "../../../foundry/html.ts";
import { clashesOf, copiesOf } from "../shelf/starter.ts";

// A film that was made in this world is shared as it now stands, with the form filled in.

export interface Preset {
  name: string;
  caption?: string;
  description?: string;
  picked: string[];
}

/** A sequel is played as a copy, whose ids are not the shelf's. */
export function presetOf(adventure: AdventureData): Preset {
  const own = entriesOf(adventure).map(({ source }) => source._id);
  const copy = clashesOf(adventure).length > 0 ? undefined : copiesOf(adventure)[0];
  return {
    name: adventure.name,
    caption: plainText(adventure.caption),
    description: adventure.description.split("</p>").map(plainText).join("\n\n").trim(),
    picked: copy?.system.imported ?? own,
  };
}
