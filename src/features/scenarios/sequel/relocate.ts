// A sequel stays on its Night, so that it is one step and Undo takes it back. Its change of scenario follows that step.
import { activeMap, changeMap } from "../../../foundry/active-map.ts";
import { updateTogether } from "../../../foundry/batch.ts";
import { tokensOf } from "../../../foundry/scene/remove-tokens.ts";
import { currentGame, currentNight, type NightActor } from "../../../night/current.ts";
import type { Step } from "../../../referee/steps.ts";
import type { SequelEvent } from "../../../rules/shared/film.ts";
import type { Production } from "../../../rules/shared/production.ts";
import { perform } from "../../../ui/actions.ts";

export function productionOf({ system }: NightActor): Production {
  const { scenario, prequels, roles, imported, scene, journal, outline, poster } = system;
  return {
    ...structuredClone({ scenario, prequels, roles, imported, journal, outline, poster }),
    scene: activeMap()?.id ?? scene,
    menace: currentGame().horror()?.id ?? "",
  };
}

/** For the referee. Safe to repeat. */
export async function relocate(
  { relocation, credits }: SequelEvent,
  { undoes }: Step<unknown>,
): Promise<void> {
  const night = currentNight();
  if (!relocation || !night) return;
  const [left, { menace, ...entered }] = undoes
    ? [relocation.to, relocation.from]
    : [relocation.from, relocation.to];
  const survivors = credits.survivors.map(({ actor }) => actor);
  const staying = [...entered.roles, menace, ...night.system.cast];
  const shelved = [...new Set([...night.system.shelved, ...left.roles, left.menace, ...survivors])].filter(
    (id) => id && !staying.includes(id),
  );
  const system = { ...entered, shelved, pendingSequel: "", ...currentGame().adoptScenario?.([menace]) };
  await updateTogether([{ _id: night.id, system }]);

  const scene = game.scenes.get(entered.scene);
  if (left.scene === entered.scene) return;
  if (undoes)
    for (const token of tokensOf(survivors).filter(({ parent }) => parent?.id === left.scene))
      await token.delete();
  else if (scene) await perform({ type: "placeCast", scene: scene.id });
  await changeMap(scene, left.scene);
}
