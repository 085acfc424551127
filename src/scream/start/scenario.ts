import { inBackground } from "../../foundry/system.ts";
import { openSheet } from "../../foundry/windows.ts";
import { castOf } from "../../rules/scream/seats.ts";
import { ensureNight } from "../play/commit.ts";
import { referee } from "../play/referee.ts";
import { characterActors, horrorActors, readTable } from "../play/world.ts";
import { confirmNewNight } from "../prompts/directing.ts";

interface Started {
  name: string;
  actors: string[];
}

async function takeUp({ name, actors }: Started): Promise<void> {
  const horror = horrorActors().find(({ id }) => actors.includes(id))?.id ?? "";
  const offered = characterActors()
    .filter(({ id }) => actors.includes(id))
    .map(({ id }) => id);
  const strangers = castOf(readTable()).some(({ id }) => !actors.includes(id));
  const night = await referee.inTurn(ensureNight);
  const shelved = [...new Set([...night.system.shelved, ...night.system.roles])].filter(
    (id) => !offered.includes(id),
  );
  await night.update({ system: { title: name, horror, roles: offered, shelved } });
  await openSheet(night);
  if (strangers) await confirmNewNight([]);
}

/** The `scream.scenario` hook: the night takes the scenario's title, its Horror and its roles. */
export function onScenario(started: Started): void {
  inBackground(takeUp(started));
}
