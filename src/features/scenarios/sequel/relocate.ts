// A sequel stays on its Night, so that it is one step and Undo takes it back. Its change of scenario follows that step.
import { activeMap, changeMap } from "../../../foundry/active-map.ts";
import { updateTogether } from "../../../foundry/batch.ts";
import { t } from "../../../foundry/i18n.ts";
import { tokensOf } from "../../../foundry/scene/remove-tokens.ts";
import { currentGame, currentNight, type NightActor } from "../../../night/current.ts";
import type { DockAddition, Viewer } from "../../../night/game.ts";
import type { Outcome } from "../../../referee/referee.ts";
import type { Step } from "../../../referee/steps.ts";
import type { SequelEvent } from "../../../rules/shared/film.ts";
import type { Production } from "../../../rules/shared/production.ts";
import { perform } from "../../../ui/actions.ts";
import { labelled, plainButton } from "../../../ui/buttons.ts";

let isImporting = false;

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

/**
 * Notes on the Night that a sequel's actors are on their way, so that nobody is offered them early, and so that the
 * GM is told if this tab closes half-way.
 */
export async function whileImporting(
  night: NightActor,
  name: string,
  actors: string[],
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  isImporting = true;
  try {
    await night.update({
      system: { pendingSequel: name, shelved: [...new Set([...night.system.shelved, ...actors])] },
    });
    return await work();
  } finally {
    await forgetSequel();
    isImporting = false;
  }
}

export async function forgetSequel(): Promise<void> {
  await currentNight()?.update({ system: { pendingSequel: "" } });
}

export function interruptionOnDock({ sender }: Viewer): Partial<DockAddition> {
  const name = currentNight()?.system.pendingSequel;
  if (!name || isImporting || !sender.isGM) return {};
  const buttons = [
    plainButton({ ...labelled("sequel", "comeback"), primary: true }, { type: "openSequel" }),
    plainButton(labelled("notNow"), { type: "forgetSequel" }),
  ];
  return { urgent: [{ title: t("Sequel.interrupted", { name }), text: t("Sequel.nothingLost"), buttons }] };
}
