// `game.system.api`. Every name here is public: see docs/api.md.
import { knownStory } from "./features/outline/summary.ts";
import { importMap, makeFilm } from "./features/scenarios/index.ts";
import { knownSeries } from "./features/series/series.ts";
import { explain } from "./foundry/i18n.ts";
import { readScream } from "./games/scream/state.ts";
import { send } from "./night/commands.ts";
import { currentGame } from "./night/current.ts";
import type { Command, GameId } from "./night/game.ts";
import { knownRooms } from "./night/rooms.ts";
import { raiseXCard } from "./night/x-card.ts";
import type { Pool } from "./rules/frights/state.ts";
import { suggestsEnding } from "./rules/scream/fate.ts";
import { horrorSeats, openColumn, owedMoves, seatsOf } from "./rules/scream/seats.ts";
import type { Skill } from "./rules/scream/skills.ts";
import { castOf } from "./rules/shared/cast.ts";
import { type Reason, refusal } from "./rules/shared/rules.ts";
import { perform } from "./ui/actions.ts";

export type ApiResult = { ok: true; id: string } | { ok: false; reason: Reason; message: string };

export interface ApiState {
  game: GameId;
  column: number;
  seats: number;
  horrorSeats: number;
  owed: number;
  struck: string[];
  cast: string[];
  ending: boolean;
  held: boolean;
}

function isCommand(input: unknown): input is Command {
  try {
    // It must survive the socket, which an actor or a circular object would not.
    JSON.stringify(input);
    return typeof input === "object" && input !== null;
  } catch {
    return false;
  }
}

async function runFromMacro(input: unknown): Promise<ApiResult> {
  const outcome = isCommand(input) ? await send(input) : refusal("notACommand");
  return outcome.ok ? outcome : { ok: false, reason: outcome.reason, message: explain(outcome) };
}

export const api = {
  run: runFromMacro,
  importMap,

  roll(
    actor: string,
    skill: Skill,
    options?: Pick<Command<"roll">, "target" | "gear" | "dice">,
  ): Promise<ApiResult> {
    return runFromMacro({ ...options, type: "roll", actor, skill });
  },

  /** As pressing the skill on the sheet: it asks for a target if it needs one, and shows any refusal. */
  check(actor: string, skill: Skill): Promise<void> {
    return perform({ type: "roll", actor, skill });
  },

  situation(
    actor: string,
    pool: Pool,
    monster: string,
    options?: Pick<Command<"situation">, "specialty" | "dice">,
  ): Promise<ApiResult> {
    return runFromMacro({ ...options, type: "situation", actor, pool, monster });
  },

  xCard: raiseXCard,
  rooms: knownRooms,
  story: knownStory,

  series: knownSeries,
  makeFilm,

  state(): ApiState {
    const state = readScream();
    return {
      game: currentGame().id,
      column: openColumn(state),
      seats: seatsOf(state).length,
      horrorSeats: horrorSeats(state).length,
      owed: owedMoves(state).length,
      struck: state.night.struck,
      cast: castOf(currentGame().readState(Date.now())).map(({ id }) => id),
      ending: suggestsEnding(state),
      held: state.held,
    };
  },
};
