// Turns a step into the one write that saves it.
import { updateTogether, type ActorUpdate } from "../foundry/batch.ts";
import { ownershipUpdate } from "../foundry/compat.ts";
import { actorsWith } from "../foundry/documents.ts";
import { t } from "../foundry/i18n.ts";
import type { Change, Step } from "../referee/steps.ts";
import { storedEntry } from "../referee/stored-log.ts";
import { NIGHT_FACTS } from "../rules/shared/rules.ts";
import { currentNight, type NightActor } from "./current.ts";
import { NightModel } from "./model.ts";
import { gameOf } from "./registry.ts";

function ownersUpdate(id: string, { before, after }: Change): Record<string, unknown> {
  const [was, is] = [before as string[], after as string[]];
  const granted = is.map((user) => [user, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER] as const);
  const revoked = was.filter((user) => !is.includes(user)).map((user) => [user, null] as const);
  const actor = game.actors.get(id);
  return actor ? ownershipUpdate(actor, Object.fromEntries([...granted, ...revoked])) : {};
}

function updateOf(_id: string, changes: Change[], given: object = {}): ActorUpdate {
  const played = gameOf(game.actors.get(_id)?.type ?? "");
  const update: ActorUpdate & { items?: Record<string, object> } = { _id, ...given };
  for (const change of changes) {
    const { field, after } = change;
    if (field === "owners") Object.assign(update, ownersUpdate(_id, change));
    else
      foundry.utils.setProperty(update, played?.pathOf(field) ?? `system.${field}`, structuredClone(after));
  }
  const { items } = update;
  return items
    ? { ...update, items: Object.entries(items).map(([id, item]) => ({ _id: id, ...item })) }
    : update;
}

/** Gives the Night that has this id already, if there is one. With the number 0 it is not yet in play. */
export async function createNight(_id: string, number: number): Promise<NightActor> {
  const find = (): NightActor | undefined => actorsWith(NightModel).find(({ id }) => id === _id);
  const system = { origin: _id, film: _id, number };
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { _id, name: t("Night.name"), type: "night" as const, ownership, system };
  if (!find()) await Actor.implementation.create(data, { keepId: true });
  const night = find();
  if (!night) throw new Error("The Night could not be created; a module may have vetoed it.");
  return night;
}

export async function ensureNight(): Promise<NightActor> {
  return currentNight() ?? createNight(foundry.utils.randomID(), 1);
}

export async function commitTo(night: NightActor, step: Step<unknown>): Promise<void> {
  const changesTo = (document: string): Change[] =>
    step.changes.filter((change) => change.document === document);
  const characters = new Set(step.changes.map(({ document }) => document).filter((id) => id !== NIGHT_FACTS));
  await updateTogether([
    ...[...characters].map((id) => updateOf(id, changesTo(id))),
    updateOf(night.id, changesTo(NIGHT_FACTS), { system: { ...storedEntry(step), playedAt: Date.now() } }),
  ]);
}
