/** The small dialogs of the sidebar. */
import { type DocumentName, OWNERSHIP } from "../../shared/catalogue.ts";
import { type Data, dataOf, textOf } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { h, labelled, select } from "../apps/dom.ts";
import { configOf } from "../core/config.ts";
import { format, localize } from "../core/i18n.ts";
import { fromPrefixes } from "../data/operators.ts";
import type { HostDocument } from "../documents/document.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";

async function ask(title: string, label: string, fields: HTMLElement[]): Promise<Data | undefined> {
  const answer = await DialogV2.input({ window: { title }, content: h("div", {}, ...fields), ok: { label } });
  return answer ? dataOf(answer) : undefined;
}

export async function confirmDeletion(title: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: `<p>${words.deleteWarning}</p>` })) === true;
}

export async function promptToCreate(documentName: DocumentName): Promise<void> {
  const { documentClass, typeLabels } = configOf(documentName);
  const types = Object.fromEntries(
    Object.entries(typeLabels).map(([type, label]) => [type, localize(label)]),
  );
  const title = format(words.create, { type: documentName });
  const answer = await ask(title, title, [
    labelled(words.documentName, h("input", { type: "text", name: "name", autofocus: true })),
    labelled(words.documentType, select({ name: "type", "aria-label": words.documentType }, types)),
  ]);
  if (!answer) return;
  const name = textOf(answer.name).trim() || types[textOf(answer.type)];
  await documentClass.create({ name, type: answer.type }, { renderSheet: true });
}

export async function promptForOwnership(document: HostDocument): Promise<void> {
  const current = dataOf(document._source.ownership);
  const { "-1": inherit, ...levels } = words.levels;
  const row = (name: string, label: string, choices: Record<string, string>): HTMLElement =>
    labelled(
      label,
      select({ name, "aria-label": label }, choices, textOf(current[name] ?? OWNERSHIP.INHERIT)),
    );
  const answer = await ask(format(words.ownership, { name: document.name }), words.save, [
    row("default", words.everyone, levels),
    ...world.users.players.map(({ key, name }) => row(key, name, words.levels)),
  ]);
  if (!answer) return;
  const chosen = Object.entries({ ...current, ...answer }).map(([id, level]): [string, number] => [
    id,
    Number(level),
  ]);
  const ownership = Object.fromEntries(chosen.filter(([, level]) => level !== OWNERSHIP.INHERIT));
  await document.update(fromPrefixes({ "==ownership": ownership }));
}
