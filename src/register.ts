import { ScreamMessage } from "./foundry/cards.ts";
import { SYSTEM_ID } from "./foundry/system.ts";
import { ChaseCard, ThreatCard } from "./frights/cards.ts";
import { FrightsCharacterSheet } from "./frights/character-sheet.ts";
import { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./frights/models.ts";
import { MonsterSheet, SpecialtySheet } from "./frights/other-sheets.ts";
import { ScreamActor } from "./night/actor.ts";
import { CreditsCard } from "./night/ending/card.ts";
import { ScreamItem } from "./night/item.ts";
import { NightModel } from "./night/model.ts";
import { NightSheet } from "./night/sheet.ts";
import { POOLS } from "./rules/frights/table.ts";
import { AskCard } from "./scream/cards/ask.ts";
import { DyingCard } from "./scream/cards/dying.ts";
import { FateCard } from "./scream/cards/fate.ts";
import { HopeCard } from "./scream/cards/hope.ts";
import { MoveCard } from "./scream/cards/move.ts";
import { OfferCard } from "./scream/cards/offer.ts";
import { PlotCard } from "./scream/cards/plot.ts";
import { RollCard } from "./scream/cards/roll.ts";
import { CharacterModel } from "./scream/data/character.ts";
import { HorrorModel } from "./scream/data/horror.ts";
import { GearModel, MoveModel } from "./scream/data/items.ts";
import { CharacterSheet } from "./scream/sheets/character.ts";
import { HorrorSheet } from "./scream/sheets/horror.ts";
import { GearSheet, MoveSheet } from "./scream/sheets/items.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = ScreamActor;
  CONFIG.Item.documentClass = ScreamItem;
  CONFIG.ChatMessage.documentClass = ScreamMessage;
  Object.assign(CONFIG.Actor.dataModels, {
    character: CharacterModel,
    horror: HorrorModel,
    night: NightModel,
    frightsCharacter: FrightsCharacterModel,
    frightsMonster: MonsterModel,
  });
  Object.assign(CONFIG.Item.dataModels, { gear: GearModel, move: MoveModel, specialty: SpecialtyModel });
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
    threat: ThreatCard,
    chase: ChaseCard,
  });
  CONFIG.Actor.trackableAttributes = {
    character: { bar: ["wounds", "hope"], value: [] },
    horror: { bar: [], value: [] },
    night: { bar: [], value: [] },
    frightsCharacter: { bar: POOLS.map((pool) => `pools.${pool}`), value: [] },
    frightsMonster: { bar: ["monstrous"], value: [] },
  };
}

export function registerWindows(): void {
  const sheets = [
    [Actor, "character", CharacterSheet],
    [Actor, "horror", HorrorSheet],
    [Actor, "night", NightSheet],
    [Actor, "frightsCharacter", FrightsCharacterSheet],
    [Actor, "frightsMonster", MonsterSheet],
    [Item, "specialty", SpecialtySheet],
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
