// The games and features that `main.ts` has handed over.
import { own } from "../rules/shared/rules.ts";
import type { Command, CommandHandler, Feature, Game } from "./game.ts";

type GameList = readonly [Game, ...Game[]];

let games: GameList | undefined;
let features: readonly Feature[] = [];

/** A world starts with the first game. */
export function plugIn(given: GameList, others: readonly Feature[]): void {
  games = given;
  features = [...given, ...others];
}

export function allGames(): GameList {
  if (!games) throw new Error("No game has been plugged in yet.");
  return games;
}

/** The games come first. */
export function allFeatures(): readonly Feature[] {
  return features;
}

export function gameNamed(id: string | undefined): Game {
  return allGames().find((each) => each.id === id) ?? allGames()[0];
}

export function gameOf(actorType: string): Game | undefined {
  return allGames().find(({ actors = {} }) => own(actors, actorType));
}

/** The entries that the games and features have under this name. */
export function entriesOf<Entry>(
  table: (feature: Feature) => Record<string, Entry> | undefined,
  name: string,
): Entry[] {
  return features.flatMap((feature) => own(table(feature) ?? {}, name) ?? []);
}

export function commandHandler({ type }: { type: string }): CommandHandler<Command> {
  return entriesOf<CommandHandler<Command>>(({ commands }) => commands, type)[0] ?? {};
}
