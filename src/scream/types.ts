import type { ScreamMessage } from "../foundry/cards.ts";
import type { Settings, SkillRoll } from "../rules/scream/table.ts";
import type { Credits, FateEvent, MoveEvent } from "../rules/scream/events.ts";
import type { AskCard } from "./cards/ask.ts";
import type { CreditsCard } from "./cards/credits.ts";
import type { DyingCard } from "./cards/dying.ts";
import type { FateCard } from "./cards/fate.ts";
import type { HopeCard } from "./cards/hope.ts";
import type { MoveCard } from "./cards/move.ts";
import type { OfferCard } from "./cards/offer.ts";
import type { PlotCard } from "./cards/plot.ts";
import type { RollCard } from "./cards/roll.ts";
import type { ScreamActor } from "./data/actor.ts";
import type { CharacterModel } from "./data/character.ts";
import type { HorrorModel } from "./data/horror.ts";
import type { GearModel, MoveModel } from "./data/items.ts";
import type { NightModel } from "./data/night.ts";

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
    Actor: { character: typeof CharacterModel; horror: typeof HorrorModel; night: typeof NightModel };
    Item: { gear: typeof GearModel; move: typeof MoveModel };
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
    };
  }

  interface SettingConfig {
    "scream-the-horror.startingHope": number;
    "scream-the-horror.comebackWounds": number;
    "scream-the-horror.hopeMoveLimit": Settings["hopeMoveLimit"];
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
      "scream.scenario": (started: { name: string; actors: string[] }) => void;
      "scream.undo": (undone: { id: string }) => void;
    }
  }
}
