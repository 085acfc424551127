// What Foundry's typings need to know of the system's documents.
import type { CreditsCard } from "./features/credits/card.ts";
import type { BeatCard } from "./features/outline/card.ts";
import type { RecapCard } from "./features/series/recap.ts";
import type { ChaseCard, ThreatCard } from "./games/frights/chat/cards.ts";
import type { ScareCard } from "./games/frights/chat/scare.ts";
import type { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./games/frights/data.ts";
import type { AskCard } from "./games/scream/chat/ask.ts";
import type { DyingCard } from "./games/scream/chat/dying.ts";
import type { FateCard } from "./games/scream/chat/fate.ts";
import type { GearCard } from "./games/scream/chat/gear.ts";
import type { HopeCard } from "./games/scream/chat/hope.ts";
import type { MoveCard } from "./games/scream/chat/move.ts";
import type { OfferCard } from "./games/scream/chat/offer.ts";
import type { RollCard } from "./games/scream/chat/roll.ts";
import type { PlotCard } from "./games/scream/chat/whisper.ts";
import type { CharacterModel } from "./games/scream/data/character.ts";
import type { HorrorModel } from "./games/scream/data/horror.ts";
import type { GearModel, MoveModel } from "./games/scream/data/items.ts";
import type { ScreamActor } from "./night/documents.ts";
import type { NightModel } from "./night/model.ts";
import type { OutlineModel } from "./night/outline.ts";
import type { ScreamMessage } from "./ui/cards.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof ScreamActor<Actor.SubType>;
    ChatMessage: typeof ScreamMessage<ChatMessage.SubType>;
  }

  interface DataModelConfig {
    Actor: {
      character: typeof CharacterModel;
      horror: typeof HorrorModel;
      night: typeof NightModel;
      frightsCharacter: typeof FrightsCharacterModel;
      frightsMonster: typeof MonsterModel;
    };
    Item: {
      gear: typeof GearModel;
      move: typeof MoveModel;
      specialty: typeof SpecialtyModel;
      outline: typeof OutlineModel;
    };
    ChatMessage: {
      roll: typeof RollCard;
      hope: typeof HopeCard;
      move: typeof MoveCard;
      fate: typeof FateCard;
      offer: typeof OfferCard;
      dying: typeof DyingCard;
      ask: typeof AskCard;
      plot: typeof PlotCard;
      gear: typeof GearCard;
      credits: typeof CreditsCard;
      threat: typeof ThreatCard;
      chase: typeof ChaseCard;
      scare: typeof ScareCard;
      beat: typeof BeatCard;
      recap: typeof RecapCard;
    };
  }
}
