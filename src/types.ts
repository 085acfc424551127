import type { ScreamMessage } from "./foundry/cards.ts";
import { ChaseCard, ThreatCard } from "./frights/cards.ts";
import { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./frights/models.ts";
import type { ScreamActor } from "./night/actor.ts";
import type { CreditsCard } from "./night/ending/card.ts";
import type { NightModel } from "./night/model.ts";
import type { Credits } from "./rules/film.ts";
import type { Chase } from "./rules/frights/table.ts";
import type { FateEvent, MoveEvent } from "./rules/scream/events.ts";
import type { Settings, SkillRoll } from "./rules/scream/table.ts";
import type { AskCard } from "./scream/cards/ask.ts";
import type { DyingCard } from "./scream/cards/dying.ts";
import type { FateCard } from "./scream/cards/fate.ts";
import type { HopeCard } from "./scream/cards/hope.ts";
import type { MoveCard } from "./scream/cards/move.ts";
import type { OfferCard } from "./scream/cards/offer.ts";
import type { PlotCard } from "./scream/cards/plot.ts";
import type { RollCard } from "./scream/cards/roll.ts";
import type { CharacterModel } from "./scream/data/character.ts";
import type { HorrorModel } from "./scream/data/horror.ts";
import type { GearModel, MoveModel } from "./scream/data/items.ts";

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
