// When a scenario has started, the Night takes its game, its title and its characters.
import { confirmation, draftOf, sendOrWarn } from "../../night/commands.ts";
import { ensureNight } from "../../night/commit.ts";
import { currentGame } from "../../night/current.ts";
import { referee } from "../../night/referee.ts";
import { allGames, gameNamed } from "../../night/registry.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { ask } from "../../ui/prompt.ts";
import { openWithNotes } from "../../ui/windows.ts";

/** What the hook `scream.scenario` tells. */
interface ScenarioStart {
  name: string;
  game: string;
  actors: string[];
  scene: string | null;
  journal: string | null;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.scenario": (start: ScenarioStart, options: { resumed: boolean }) => void;
    }
  }
}

export async function adoptScenario(
  { name, actors, game: named, journal }: ScenarioStart,
  { resumed }: { resumed: boolean },
): Promise<void> {
  const played = gameNamed(named);
  const night = await referee.inTurn(ensureNight);
  const shelved = [...new Set([...night.system.shelved, ...night.system.roles])].filter(
    (id) => !actors.includes(id),
  );
  const system = { title: name, roles: actors, shelved };
  for (const each of allGames()) Object.assign(system, each.adoptScenario?.(actors));
  await night.update({ system });

  const cast = castOf(currentGame().readState(Date.now()));
  const goesOn = resumed && played === currentGame() && cast.every(({ id }) => !shelved.includes(id));
  if (!goesOn && cast.length === 0) await sendOrWarn({ type: "startNight", game: played.id });
  await openWithNotes(night, game.journal.get(journal ?? ""));
  if (goesOn || cast.length === 0) return;
  await ask({
    ...confirmation("newCast"),
    draft: draftOf({ type: "startNight", game: played.id, cast: [] }),
  });
}
