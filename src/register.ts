import { NightSheet } from "./features/board/sheet.ts";
import { CreditsCard } from "./features/credits/card.ts";
import { ChaseCard, ThreatCard } from "./games/frights/cards.ts";
import { FrightsCharacterSheet } from "./games/frights/character-sheet.ts";
import { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./games/frights/models.ts";
import { MonsterSheet, SpecialtySheet } from "./games/frights/other-sheets.ts";
import { AskCard } from "./games/scream/chat/ask.ts";
import { DyingCard } from "./games/scream/chat/dying.ts";
import { FateCard } from "./games/scream/chat/fate.ts";
import { HopeCard } from "./games/scream/chat/hope.ts";
import { MoveCard } from "./games/scream/chat/move.ts";
import { OfferCard } from "./games/scream/chat/offer.ts";
import { PlotCard } from "./games/scream/chat/plot.ts";
import { RollCard } from "./games/scream/chat/roll.ts";
import { CharacterModel } from "./games/scream/data/character.ts";
import { HorrorModel } from "./games/scream/data/horror.ts";
import { GearModel, MoveModel } from "./games/scream/data/items.ts";
import { CharacterSheet } from "./games/scream/sheets/character.ts";
import { HorrorSheet } from "./games/scream/sheets/horror.ts";
import { GearSheet, MoveSheet } from "./games/scream/sheets/items.ts";
import { ScreamActor } from "./night/actor.ts";
import { ScreamItem } from "./night/item.ts";
import { NightModel } from "./night/model.ts";
import { POOLS } from "./rules/frights/state.ts";
import { SYSTEM_ID } from "./rules/shared/system.ts";
import { ScreamMessage } from "./ui/cards.ts";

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
