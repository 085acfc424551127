import { t } from "../../../foundry/i18n.ts";
import { currentNight, type NightActor } from "../../../night/current.ts";
import type { DockAddition, Viewer } from "../../../night/game.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { labelled, plainButton } from "../../../ui/buttons.ts";

// A sequel whose documents are still being imported, or whose import was cut short.

let isImporting = false;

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
