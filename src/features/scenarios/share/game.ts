import type { Entry } from "../../../content/scenario/scenario.ts";
import type { Game } from "../../../night/game.ts";
import { allGames, gameOf } from "../../../night/registry.ts";

/** The game with the most characters to play. Its other actors only break a tie, and then the first game wins. */
export function likeliestGame(entries: Entry[]): Game {
  const types = entries.flatMap(({ kind, source }) => (kind === "actors" ? [String(source.type)] : []));
  const characters = (game: Game): number => types.filter((type) => type === game.characterType).length;
  const actors = (game: Game): number => types.filter((type) => gameOf(type) === game).length;
  return allGames().reduce((best, each) =>
    (characters(each) - characters(best) || actors(each) - actors(best)) > 0 ? each : best,
  );
}
