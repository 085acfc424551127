import { openSheet } from "../ui/windows.ts";
import { castOf } from "../rules/shared/cast.ts";
import { GAMES } from "../rules/shared/film.ts";
import type { ScenarioStart } from "../features/scenarios/types.ts";
import { horrorActors } from "../games/scream/state.ts";
import { ensureNight } from "./commit.ts";
import { send, warnIfRefused } from "./orders.ts";
import { referee } from "./referee.ts";
import { readCompany } from "./table.ts";
import { currentGame } from "./world.ts";

/** The `scream.scenario` hook: the night takes the scenario's game, title, Horror and roles. */
export async function onScenario(
  { name, actors, game: named, journal }: ScenarioStart,
  { resumed }: { resumed: boolean },
): Promise<void> {
  const played = GAMES.find((each) => each === named) ?? "scream";
  const horror = horrorActors().find(({ id }) => actors.includes(id))?.id ?? "";
  const night = await referee.inTurn(ensureNight);
  const shelved = [...new Set([...night.system.shelved, ...night.system.roles])].filter(
    (id) => !actors.includes(id),
  );
  await night.update({ system: { title: name, horror, roles: actors, shelved } });

  const cast = castOf(readCompany());
  const goesOn = resumed && played === currentGame() && cast.every(({ id }) => !shelved.includes(id));
  if (!goesOn && cast.length === 0) warnIfRefused(await send({ type: "startNight", game: played }));
  // The board, on which the cast gathers, goes behind the scenario's notes.
  await openSheet(night);
  await openSheet(game.journal.get(journal ?? ""));
  if (!goesOn && cast.length > 0) await (await import("./prompts.ts")).confirmNewCast(played);
}
