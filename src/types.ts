import type { ScreamMessage } from "./ui/cards.ts";
import { ChaseCard, ThreatCard } from "./games/frights/cards.ts";
import { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./games/frights/models.ts";
import type { ScreamActor } from "./night/actor.ts";
import type { CreditsCard } from "./features/credits/card.ts";
import type { NightModel } from "./night/model.ts";
import type { Credits } from "./rules/shared/film.ts";
import type { Chase } from "./rules/frights/state.ts";
import type { FateEvent, MoveEvent } from "./rules/scream/events.ts";
import type { Settings, SkillRoll } from "./rules/scream/state.ts";
import type { AskCard } from "./games/scream/chat/ask.ts";
import type { DyingCard } from "./games/scream/chat/dying.ts";
import type { FateCard } from "./games/scream/chat/fate.ts";
import type { HopeCard } from "./games/scream/chat/hope.ts";
import type { MoveCard } from "./games/scream/chat/move.ts";
import type { OfferCard } from "./games/scream/chat/offer.ts";
import type { PlotCard } from "./games/scream/chat/plot.ts";
import type { RollCard } from "./games/scream/chat/roll.ts";
import type { CharacterModel } from "./games/scream/data/character.ts";
import type { HorrorModel } from "./games/scream/data/horror.ts";
import type { GearModel, MoveModel } from "./games/scream/data/items.ts";

export interface ResourceChange {
  actor: string;
  value: number;
  previous: number;
}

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
    Item: { gear: typeof GearModel; move: typeof MoveModel; specialty: typeof SpecialtyModel };
    ChatMessage: {
      roll: typeof RollCard;
      hope: typeof HopeCard;
      move: typeof MoveCard;
      fate: typeof FateCard;
      offer: typeof OfferCard;
      dying: typeof DyingCard;
      ask: typeof AskCard;
      plot: typeof PlotCard;
      credits: typeof CreditsCard;
      threat: typeof ThreatCard;
      chase: typeof ChaseCard;
    };
  }

  interface SettingConfig {
    "scream-the-horror.startingHope": number;
    "scream-the-horror.comebackWounds": number;
    "scream-the-horror.hopeMoveLimit": Settings["hopeMoveLimit"];
    "scream-the-horror.specialties": number;
    "scream-the-horror.specialtyDice": number;
    "scream-the-horror.welcomed": boolean;
    "scream-the-horror.shownStep": string;
  }

  namespace Hooks {
    interface HookConfig {
      "scream.roll": (roll: SkillRoll & { total: number }) => void;
      "scream.hope": (change: ResourceChange) => void;
      "scream.wounds": (change: ResourceChange) => void;
      "scream.move": (move: MoveEvent) => void;
      "scream.death": (fate: FateEvent) => void;
      "scream.comeback": (fate: FateEvent) => void;
      "scream.escape": (fate: FateEvent) => void;
      "scream.credits": (credits: Credits) => void;
      "scream.situation": (chase: Chase) => void;
      "scream.undo": (undone: { id: string }) => void;
    }
  }
}
