// What Frights! is to the Night, and the shape of its answer to "what can this viewer do now".
import type { Choices, GMChoices, Viewer } from "../../night/game.ts";
import type { FrightsCommand } from "../../rules/frights/commands.ts";
import type { FrightsEvent, FrightsState } from "../../rules/frights/state.ts";
import type { Button } from "../../ui/buttons.ts";

/** The choice that a chase puts to its player, the same on a card and on a sheet. */
export interface Answer {
  title: string;
  why: string | null;
  pools: (Button & { dice: string; odds: string })[];
  bonus: string;
  specialties: (Button & { pressed: string })[];
  leave: Button | false;
}

export interface AuthorChoices extends GMChoices {
  /** By actor id. */
  cast: Record<string, Button[]>;
  restoreCast: Button;
  /** The first of each sets a situation. */
  monsters: Record<string, Button[]>;
  scares: Button[];
}

export interface FrightsTypes {
  state: FrightsState;
  command: FrightsCommand;
  event: FrightsEvent;
  characterChoices: Choices & { answer: Answer | null };
  gmChoices: AuthorChoices;
}

declare module "../../night/game.ts" {
  interface Games {
    frights: FrightsTypes;
  }
}

export type FrightsViewer = Viewer<FrightsTypes>;
