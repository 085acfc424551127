// Every game's rules as one, and the state that they decide on.
import type { CastState } from "../rules/shared/cast.ts";
import { combineRules, type NightState } from "../rules/shared/games.ts";
import type { Rules } from "../rules/shared/rules.ts";
import { currentGame } from "./current.ts";
import type { Game, GameId, NightEvent } from "./game.ts";
import { allGames } from "./registry.ts";

let combined: Rules<NightState<GameId>, NightEvent> | undefined;

function byGame<Value>(value: (game: Game) => Value): Record<GameId, Value> {
  return Object.fromEntries(allGames().map((each) => [each.id, value(each)])) as Record<GameId, Value>;
}

export function nightRules(): Rules<NightState<GameId>, NightEvent> {
  return (combined ??= combineRules(byGame(({ rules }) => rules as Rules<CastState, NightEvent>)));
}

export function readState(now = Date.now()): NightState<GameId> {
  return { game: currentGame().id, states: byGame((each) => each.readState(now)) };
}
