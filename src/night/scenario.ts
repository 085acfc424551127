import { inBackground } from "../foundry/system.ts";
import { openSheet } from "../foundry/windows.ts";
import { castOf } from "../rules/cast.ts";
import { GAMES } from "../rules/film.ts";
import type { ScenarioStart } from "../scenarios/types.ts";
import { horrorActors } from "../scream/play/world.ts";
import { ensureNight } from "./commit.ts";
import { send, warnIfRefused } from "./orders.ts";
import { referee } from "./referee.ts";
import { readCompany } from "./table.ts";
import { currentGame } from "./world.ts";

async function takeUp({ name, actors, game: named }: ScenarioStart, resumed: boolean): Promise<void> {
  const game = GAMES.find((each) => each === named) ?? "scream";
  const horror = horrorActors().find(({ id }) => actors.includes(id))?.id ?? "";
  const night = await referee.inTurn(ensureNight);
  const shelved = [...new Set([...night.system.shelved, ...night.system.roles])].filter(
    (id) => !actors.includes(id),
  );
  await night.update({ system: { title: name, horror, roles: actors, shelved } });

  const cast = castOf(readCompany());
  const goesOn = resumed && game === currentGame() && cast.every(({ id }) => !shelved.includes(id));
  if (goesOn) await openSheet(night);
  else if (cast.length === 0) warnIfRefused(await send({ type: "startNight", game }));
  else await (await import("./prompts.ts")).confirmNewCast(game);
}

/** The `scream.scenario` hook: the night takes the scenario's game, title, Horror and roles. */
export function onScenario(start: ScenarioStart, { resumed }: { resumed: boolean }): void {
  inBackground(takeUp(start, resumed));
}
