// Turns a step into the one write that saves it.
import { updateTogether, type ActorUpdate } from "../foundry/batch.ts";
import { deleteKey } from "../foundry/compat.ts";
import { storedEntry } from "../referee/stored-log.ts";
import { t } from "../foundry/i18n.ts";
import type { Change, Step } from "../referee/steps.ts";
import { NIGHT_FACTS } from "../rules/shared/rules.ts";
import { GEAR_FACT } from "../rules/scream/state.ts";
import { currentNight, type NightActor } from "./world.ts";

/** The facts that are stored as a token bar. */
const BAR = /^(wounds|hope|monstrous|pools\.\w+)$/;

function ownershipUpdate({ before, after }: Change): object {
  const [was, is] = [before as string[], after as string[]];
  const granted = is.map((user) => ({ [user]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }));
  const revoked = was.filter((user) => !is.includes(user)).map(deleteKey);
  return Object.assign({}, ...granted, ...revoked) as object;
}

function updateOf(_id: string, changes: Change[], system: Record<string, unknown> = {}): ActorUpdate {
  const update: ActorUpdate & { items?: object[] } = { _id };
  for (const change of changes) {
    const { field, after } = change;
    if (field === "owners") update.ownership = ownershipUpdate(change);
    else if (field.startsWith(GEAR_FACT)) {
      (update.items ??= []).push({ _id: field.slice(GEAR_FACT.length), system: { state: after } });
    } else
      foundry.utils.setProperty(system, BAR.test(field) ? `${field}.value` : field, structuredClone(after));
  }
  return Object.keys(system).length > 0 ? { ...update, system } : update;
}

export async function ensureNight(): Promise<NightActor> {
  if (!currentNight()) {
    await Actor.implementation.create({
      name: t("Night.name"),
      type: "night",
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
      system: { number: 1 },
    });
  }
  const night = currentNight();
  if (!night) throw new Error("The Night could not be created; a module may have vetoed it.");
  return night;
}

export async function commitTo(night: NightActor, step: Step<unknown>): Promise<void> {
  const changesTo = (document: string): Change[] =>
    step.changes.filter((change) => change.document === document);
  const characters = new Set(step.changes.map(({ document }) => document).filter((id) => id !== NIGHT_FACTS));
  await updateTogether([
    ...[...characters].map((id) => updateOf(id, changesTo(id))),
    updateOf(night.id, changesTo(NIGHT_FACTS), { ...storedEntry(step) }),
  ]);
}

export async function commit(step: Step<unknown>): Promise<void> {
  await commitTo(await ensureNight(), step);
}
