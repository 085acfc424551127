// Both games at one table. The Night says which is being played.
import { NIGHT_FACTS, type Decision, type Facts, type Rules, type Sender } from "./shared/rules.ts";
import { GAMES, type GameId } from "./shared/film.ts";
import { FRIGHTS_TYPES } from "./frights/commands.ts";
import { frights } from "./frights/decide.ts";
import type { FrightsEvent, FrightsState } from "./frights/state.ts";
import { scream } from "./scream/decide.ts";
import type { ScreamEvent } from "./scream/events.ts";
import type { ScreamState } from "./scream/state.ts";
import { FILM_COMMANDS } from "./shared/commands.ts";

export interface Tables {
  game: GameId;
  scream: ScreamState;
  frights: FrightsState;
}

export type NightEvent = ScreamEvent | FrightsEvent;

type Decided = Decision<Tables, NightEvent>;

function decideIn(game: GameId, tables: Tables, command: unknown, sender: Sender): Decided {
  const decision =
    game === "frights"
      ? frights.decide(tables.frights, command, sender)
      : scream.decide(tables.scream, command, sender);
  return decision.ok ? { ...decision, state: { ...tables, [game]: decision.state } } : decision;
}

/** The old game's open business is closed, and the new game starts with whoever its players own. */
function switchGame(game: GameId, tables: Tables, command: object, sender: Sender): Decided {
  const closed = decideIn(tables.game, tables, { ...command, cast: [] }, sender);
  if (!closed.ok) return closed;
  const state = { ...tables[game], night: { ...tables[game].night, cast: [], openCasting: true } };
  const begun = decideIn(game, { ...closed.state, game, [game]: state }, command, sender);
  const closing = closed.events.filter(({ type }) => type !== "note");
  return begun.ok ? { ...begun, events: [...begun.events, ...closing] } : begun;
}

function decide(tables: Tables, command: unknown, sender: Sender): Decided {
  const { type, game: named } = Object(command) as { type?: unknown; game?: unknown };
  const game = GAMES.find((each) => each === named) ?? tables.game;
  if (type === "startNight" && game !== tables.game)
    return switchGame(game, tables, Object(command) as object, sender);
  if (FILM_COMMANDS.some(({ entries }) => entries.type.literal === type))
    return decideIn(tables.game, tables, command, sender);
  return decideIn(
    FRIGHTS_TYPES.some((each) => each === type) ? "frights" : "scream",
    tables,
    command,
    sender,
  );
}

function facts(tables: Tables): Facts {
  const each = { scream: scream.facts(tables.scream), frights: frights.facts(tables.frights) };
  // The fields that both games keep on the Night belong to the one being played.
  const night = {
    ...each.scream[NIGHT_FACTS],
    ...each.frights[NIGHT_FACTS],
    ...each[tables.game][NIGHT_FACTS],
  };
  return { ...each.scream, ...each.frights, [NIGHT_FACTS]: { ...night, game: tables.game } };
}

export const bothGames: Rules<Tables, NightEvent> = { decide, facts };
