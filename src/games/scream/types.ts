// What S.C.R.E.A.M is to the Night, and the shape of its answer to "what can this viewer do now".
import type { Choices, GMChoices, Viewer } from "../../night/game.ts";
import type { ScreamCommand } from "../../rules/scream/commands.ts";
import type { ScreamEvent } from "../../rules/scream/events.ts";
import type { Column, Condition } from "../../rules/scream/moves.ts";
import type { ScreamState } from "../../rules/scream/state.ts";
import type { FilmCommand } from "../../rules/shared/commands.ts";
import type { Button, Notice } from "../../ui/buttons.ts";

export interface HopeButton extends Button {
  /** The refusal in a word or two, where `lang/` has such a form. */
  hint: string | null;
  /** Whether the rules allow it, even if no GM is there to referee. */
  allowed: boolean;
  /** Whether it would make a roll clean. */
  lifts?: boolean;
}

export interface SkillButton extends Button {
  draggable: boolean;
  initial: string;
  rest: string;
  /** For the dock. */
  short: { initial: string; rest: string };
  modifier: string | null;
  odds: string;
}

export interface ConditionChip {
  condition: Condition;
  label: string;
  end: Button | false;
}

export type MoveButton = Button & { row: string | null; struck: boolean };
/** What one Horror seat can do. Here and below, a function gives what only a menu or a sheet needs. */
export interface SeatChoices {
  id: string;
  owed: Notice & { count: number };
  columns(): { column: Column; title: string; sealed: string | null; moves: MoveButton[] }[];
  free: Button[];
  /** This Horror's own Free Moves. */
  ownFree: Button[];
}

/** The front of the sheet. */
export interface LivingChoices extends Choices {
  turned: false;
  conditions: ConditionChip[];
  skills: SkillButton[];
  triggers(): Button[];
  hopeMoves(): (HopeButton & { used: boolean; price: number; text: string })[];
}

/** The back, for a player who has joined The Horror. */
export interface TurnedChoices extends Choices {
  turned: true;
  seat: SeatChoices;
  comebacks: HopeButton[];
}

/** What the GM can do to one of the cast. */
export interface CastChoices {
  adjust: Record<"wounds" | "hope", Record<"less" | "more", Button>>;

  spare: Button | false;
}

export interface DirectorChoices extends GMChoices {
  seat: SeatChoices;
}

type Roll = Extract<ScreamCommand, { type: "roll" }>;

export interface ScreamTypes {
  state: ScreamState;
  /** A roll's `dice` are for a GM entering physical ones. Otherwise they are thrown as it is sent. */
  command: Exclude<ScreamCommand, Roll | FilmCommand> | (Omit<Roll, "dice"> & { dice?: number[] });
  event: ScreamEvent;
  characterChoices: LivingChoices | TurnedChoices;
  gmChoices: DirectorChoices;
}

declare module "../../night/game.ts" {
  interface Games {
    scream: ScreamTypes;
  }
}

export type ScreamViewer = Viewer<ScreamTypes>;
