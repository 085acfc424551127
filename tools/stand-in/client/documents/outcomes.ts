/** Every client's half of a write: take what the server stored, then tell the system and the page. */
import { COLLECTIONS } from "../../shared/catalogue.ts";
import { type Data, deepClone, listOf, textOf } from "../../shared/objects.ts";
import type { Outcome } from "../../shared/protocol.ts";
import { configOf } from "../core/config.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { Signal } from "../core/signal.ts";
import { replaceSource } from "../data/model.ts";
import { fromPrefixes } from "../data/operators.ts";
import type { HostDocument } from "./document.ts";
import { descend } from "./uuid.ts";
import { world, worldCollection } from "./world.ts";

const AFTER_BATCH = {
  create: "_onCreateOperation",
  update: "_onUpdateOperation",
  delete: "_onDeleteOperation",
} as const;

export const documentsChanged = new Signal<[outcome: Outcome, documents: HostDocument[]]>();

export function receiveOutcome(outcome: Outcome): void {
  const { action, documentName, userId } = outcome;
  const [top, ...below] = outcome.parent;
  const root = top && worldCollection(top.documentName)?.get(top.id);
  const path = below.flatMap((step) => [step.documentName, step.id]);
  const parent = descend(root, path);
  if (top && !parent) return;

  const find = ({ _id }: Data): HostDocument | undefined =>
    parent ? parent.childNamed(documentName, textOf(_id)) : worldCollection(documentName)?.get(textOf(_id));
  const before = outcome.entries.map(find);
  if (!root || !parent) storeInWorld(outcome);
  else {
    const token = outcome.delta && root.childNamed("Token", below[0]?.id ?? "");
    if (token) token._source.delta = outcome.delta;
    else storeInParent(outcome, parent);
    root.reset();
  }
  // A synthetic actor catches up with its token when it is looked up.
  if (outcome.delta) descend(root, path);
  const after = action === "delete" ? before : outcome.entries.map(find);

  const options: Data = { ...outcome.options, parent: parent ?? null };
  const entries = outcome.entries.map((entry) => fromPrefixes(deepClone(entry)));
  for (const [index, document] of after.entries()) {
    if (document) announce(outcome, document, entries[index] ?? {}, options);
  }
  const documents = after.filter((document) => document !== undefined);
  const { documentClass } = configOf(documentName);
  const operation = { ...options, ...(action === "update" && { updates: entries }) };
  void documentClass[AFTER_BATCH[action]](documents, operation, world.users.get(userId));

  if (options.render !== false) {
    const context = { renderContext: `${action}${documentName}`, renderData: entries };
    for (let above = parent ?? null; above; above = above.parent) above.render(false, context);
  }
  documentsChanged.send(outcome, documents);
}

function announce(
  { action, documentName, userId }: Outcome,
  document: HostDocument,
  entry: Data,
  options: Data,
): void {
  guarded(() => {
    if (action === "create") document._onCreate(entry, options, userId);
    else if (action === "update") document._onUpdate(entry, options, userId);
    else document._onDelete(options, userId);
  });
  const args = action === "update" ? [entry, options] : [options];
  Hooks.callAll(`${action}${documentName}`, document, ...args, userId);
}

function storeInWorld({ action, documentName, sources }: Outcome): void {
  const collection = worldCollection(documentName);
  if (!collection) return;
  for (const source of sources) {
    const document = collection.get(textOf(source._id));
    if (action === "delete") collection.delete(textOf(source._id));
    else if (!document) collection.load(source);
    else {
      guarded(() => {
        replaceSource(document, collection.documentClass.sourceFrom(source));
        document.reset();
      });
    }
  }
}

function storeInParent({ action, documentName, sources }: Outcome, parent: HostDocument): void {
  const key = COLLECTIONS[documentName];
  const { documentClass } = configOf(documentName);
  const stored = new Map(listOf(parent._source[key]).map((source) => [source._id, source]));
  for (const source of sources) {
    if (action === "delete") stored.delete(source._id);
    else guarded(() => stored.set(source._id, documentClass.sourceFrom(source)));
  }
  parent._source[key] = [...stored.values()];
}
