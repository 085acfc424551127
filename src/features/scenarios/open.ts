// What the GM who opens a night sees: its map, its board and its notes.
import { activeMap, changeMap } from "../../foundry/active-map.ts";
import { send } from "../../night/commands.ts";
import { currentNight, type NightActor } from "../../night/current.ts";
import type { Command } from "../../night/game.ts";
import type { Outcome } from "../../referee/referee.ts";
import { perform } from "../../ui/actions.ts";
import { openWithNotes, sheetOf } from "../../ui/windows.ts";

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

/** `resumed` says that the scenario was in the world already. */
export function announceScenario({ system }: NightActor, scene: Scene | undefined, resumed: boolean): void {
  const { title: name, game: played, roles, journal } = system;
  const start = {
    name,
    game: played,
    actors: [...roles],
    scene: scene?.id ?? null,
    journal: journal || null,
  };
  Hooks.callAll("scream.scenario", start, { resumed });
}
export async function openNight(command: Command<"openNight">, resumed = true): Promise<Outcome> {
  const left = currentNight();
  const outcome = await send(command);
  const night = currentNight();
  if (!outcome.ok || !night) return outcome;

  const { scene: remembered, journal } = night.system;
  // A night that is being played stays on the map that it has reached.
  const reached = left?.id === command.night ? activeMap() : undefined;
  const scene = reached ?? game.scenes.get(remembered) ?? game.scenes.get(command.opening?.scene ?? "");
  await changeMap(scene, left !== night && left?.system.scenario ? left.system.scene : undefined);
  if (scene && (!resumed || command.cast?.length)) await perform({ type: "placeCast", scene: scene.id });
  announceScenario(night, scene, resumed);
  if (left && left !== night) await sheetOf(left)?.close();
  await openWithNotes(night, game.journal.get(journal));
  return outcome;
}
