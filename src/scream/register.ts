import { ScreamMessage } from "../foundry/cards.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { AskCard } from "./cards/ask.ts";
import { CreditsCard } from "./cards/credits.ts";
import { DyingCard } from "./cards/dying.ts";
import { FateCard } from "./cards/fate.ts";
import { HopeCard } from "./cards/hope.ts";
import { MoveCard } from "./cards/move.ts";
import { OfferCard } from "./cards/offer.ts";
import { PlotCard } from "./cards/plot.ts";
import { RollCard } from "./cards/roll.ts";
import { ScreamActor } from "./data/actor.ts";
import { CharacterModel } from "./data/character.ts";
import { HorrorModel } from "./data/horror.ts";
import { GearModel, MoveModel, ScreamItem } from "./data/items.ts";
import { NightModel } from "./data/night.ts";
import { CharacterSheet } from "./sheets/character.ts";
import { HorrorSheet } from "./sheets/horror.ts";
import { GearSheet, MoveSheet } from "./sheets/items.ts";
import { NightSheet } from "./sheets/night.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = ScreamActor;
  CONFIG.Item.documentClass = ScreamItem;
  CONFIG.ChatMessage.documentClass = ScreamMessage;
  Object.assign(CONFIG.Actor.dataModels, {
    character: CharacterModel,
    horror: HorrorModel,
    night: NightModel,
  });
  Object.assign(CONFIG.Item.dataModels, { gear: GearModel, move: MoveModel });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    roll: RollCard,
    hope: HopeCard,
    move: MoveCard,
    fate: FateCard,
    offer: OfferCard,
    dying: DyingCard,
    ask: AskCard,
    plot: PlotCard,
    credits: CreditsCard,
  });
  CONFIG.Actor.trackableAttributes = {
    character: { bar: ["wounds", "hope"], value: [] },
    horror: { bar: [], value: [] },
    night: { bar: [], value: [] },
  };
}

export function registerWindows(): void {
  const sheets = [
    [Actor, "character", CharacterSheet],
    [Actor, "horror", HorrorSheet],
    [Actor, "night", NightSheet],
    [Item, "gear", GearSheet],
    [Item, "move", MoveSheet],
  ] as const;
  for (const [document, type, sheet] of sheets) {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet as never, {
      types: [type],
      makeDefault: true,
      label: `TYPES.${document.documentName}.${type}`,
      // Our sheets set their own colours, the same under both of Foundry's themes.
      themes: null,
    });
  }
}
