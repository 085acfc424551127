// `game.system.api`. Every name here is public: see docs/api.md.
import { explain } from "./foundry/i18n.ts";
import { sendSituation, throwsDice } from "./games/frights/send.ts";

import { readCompany } from "./night/table.ts";
import { currentGame } from "./night/world.ts";
import { castOf } from "./rules/shared/cast.ts";
import type { GameId } from "./rules/shared/film.ts";
import type { SituationRequest } from "./rules/frights/commands.ts";
import type { Pool } from "./rules/frights/state.ts";
import { refusal } from "./rules/shared/rules.ts";
import { suggestsEnding } from "./rules/scream/fate.ts";
import { horrorSeats, openColumn, owedMoves, seatsOf } from "./rules/scream/seats.ts";
import type { Skill } from "./rules/scream/skills.ts";
import { raiseXCard } from "./night/x-card.ts";
import { importMap } from "./features/scenarios/entry.ts";
import { run, type Order, type RollRequest } from "./games/scream/play/commands.ts";
import { readScream } from "./games/scream/state.ts";

export type ApiResult = { ok: true; id: string } | { ok: false; reason: string; message: string };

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

function isOrder(input: unknown): input is Order {
  try {
    // It must survive the socket, which an actor or a circular object would not.
    JSON.stringify(input);
    return typeof input === "object" && input !== null;
  } catch {
    return false;
  }
}

async function runFromMacro(input: unknown): Promise<ApiResult> {
  const outcome = isOrder(input)
    ? await (throwsDice(input) ? sendSituation(input) : run(input))
    : refusal("notACommand");
  return outcome.ok ? outcome : { ok: false, reason: outcome.reason, message: explain(outcome) };
}

export const api = {
  run: runFromMacro,
  importMap,

  roll(
    actor: string,
    skill: Skill,
    options?: Pick<RollRequest, "target" | "gear" | "dice">,
  ): Promise<ApiResult> {
    return runFromMacro({ ...options, type: "roll", actor, skill });
  },

  /** As pressing the skill on the sheet: it asks for a target if it needs one, and shows any refusal. */
  async check(actor: string, skill: Skill): Promise<void> {
    const { perform } = await import("./night/intents.ts");
    await perform({ type: "roll", actor, skill });
  },

  situation(
    actor: string,
    pool: Pool,
    monster: string,
    options?: Pick<SituationRequest, "specialty" | "dice">,
  ): Promise<ApiResult> {
    return runFromMacro({ ...options, type: "situation", actor, pool, monster });
  },

  xCard: raiseXCard,

  state(): ApiState {
    const state = readScream();
    return {
      game: currentGame(),
      column: openColumn(state),
      seats: seatsOf(state).length,
      horrorSeats: horrorSeats(state).length,
      owed: owedMoves(state).length,
      struck: state.night.struck,
      cast: castOf(readCompany()).map(({ id }) => id),
      ending: suggestsEnding(state),
      held: state.held,
    };
  },
};
