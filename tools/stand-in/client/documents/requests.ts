/** The requesting client's half of a write: vetoes, cleaning and validation, and then the server. */
import {
  type Data,
  deepClone,
  expandObject,
  isEmpty,
  listOf,
  messageOf,
  textOf,
} from "../../shared/objects.ts";
import type { Action, Step } from "../../shared/protocol.ts";
import type { Classes } from "../core/classes.ts";
import type { Collection } from "../core/collection.ts";
import { request } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { me } from "../core/session.ts";
import { unsupported } from "../core/strict.ts";
import { plain } from "../data/containers.ts";
import { tryChanges } from "../data/model.ts";
import { fromPrefixes, refuseOwnershipDeletion, toPrefixes } from "../data/operators.ts";
import { notifications } from "../page/notifications.ts";
import { worldCollection } from "./world.ts";

type HostDocument = Classes["Document"];
type DocumentClass = Classes["DocumentClass"];

export interface Options extends Data {
  parent?: HostDocument | null;
}

function stepsTo(document: HostDocument | null | undefined): Step[] {
  return document
    ? [...stepsTo(document.parent), { documentName: document.documentName, id: document.key }]
    : [];
}

function finder(Class: DocumentClass, { parent }: Options): (id: unknown) => HostDocument | undefined {
  const collection: Collection<HostDocument> | undefined = worldCollection(Class.documentName);
  return (id) => (parent ? parent.childNamed(Class.documentName, textOf(id)) : collection?.get(textOf(id)));
}

function findOrThrow(Class: DocumentClass, options: Options, id: unknown): HostDocument {
  const document = finder(Class, options)(id);
  if (!document) throw new Error(`${Class.documentName} "${textOf(id)}" does not exist.`);
  return document;
}

function begin(action: Action, given: Options): Options {
  if (given.pack ?? given.parent?.pack) throw new Error("The compendium is locked.");
  if ("temporary" in given) throw unsupported('The option "temporary"');
  return { render: true, ...given, action, parent: given.parent ?? null, modifiedTime: Date.now() };
}

/** Invalid data does not reject: it is reported, and the rest of the batch goes on without it. */
function report(error: unknown): void {
  console.error(error);
  notifications.error(messageOf(error), { console: false });
}

async function send(Class: DocumentClass, operation: Options, entries: Data[]): Promise<unknown[]> {
  const { parent, data, updates, ids, ...options } = operation;
  const { documentName } = Class;
  const action = operation.action as Action;
  if (entries.length === 0) return [];
  try {
    const message = { action, documentName, parent: stepsTo(parent), entries, options };
    return (await request({ type: "modify", operation: message })) as unknown[];
  } catch (error) {
    notifications.error(messageOf(error), { console: false });
    throw error;
  }
}

export async function create(
  Class: DocumentClass,
  sources: object[],
  given: Options,
): Promise<HostDocument[]> {
  const options = begin("create", { renderSheet: false, ...given });
  const documents: HostDocument[] = [];
  for (const source of sources) {
    const data = expandObject(plain(source));
    if (!options.keepId) delete data._id;
    let document: HostDocument;
    try {
      document = new Class(data, { parent: options.parent ?? null });
    } catch (error) {
      report(error);
      continue;
    }
    const allowed =
      (await document._preCreate(data, options, me())) !== false &&
      Hooks.call(`preCreate${Class.documentName}`, document, data, options, me().id);
    if (allowed) documents.push(document);
  }
  const operation = { ...options, data: documents };
  if (documents.length === 0 || (await Class._preCreateOperation(documents, operation, me())) === false)
    return [];
  const ids = await send(Class, operation, operation.data.map(plain));
  return ids.flatMap((id) => finder(Class, options)(id) ?? []);
}

export async function update(
  Class: DocumentClass,
  requested: Data[],
  given: Options,
): Promise<HostDocument[]> {
  const options = begin("update", { diff: true, recursive: true, ...given });
  const documents: HostDocument[] = [];
  const updates: Data[] = [];
  for (const entry of requested) {
    const document = findOrThrow(Class, options, entry._id);
    const changes = expandObject(deepClone(entry));
    // Outside the `try`, so that the other version's syntax rejects.
    toPrefixes(changes);
    Class.migrateDataSafe(changes);
    document.migrateSystem(changes);
    if ((await document._preUpdate(changes, options, me())) === false) continue;
    if (!Hooks.call(`preUpdate${Class.documentName}`, document, changes, options, me().id)) continue;
    try {
      refuseOwnershipDeletion(changes);
      const { effective } = tryChanges(document, changes, {
        diff: options.diff,
        recursive: options.recursive,
      });
      if (options.diff && isEmpty(effective)) continue;
      updates.push(fromPrefixes({ ...effective, _id: document.id }));
      documents.push(document);
    } catch (error) {
      report(error);
    }
  }
  const operation = { ...options, updates };
  if (documents.length === 0 || (await Class._preUpdateOperation(documents, operation, me())) === false)
    return [];
  const ids = await send(Class, operation, listOf(operation.updates).map(toPrefixes));
  return ids.flatMap((id) => finder(Class, options)(id) ?? []);
}

export async function remove(
  Class: DocumentClass,
  requested: string[],
  given: Options,
): Promise<HostDocument[]> {
  const options = begin("delete", given);
  const all =
    options.parent?.getEmbeddedCollection(Class.documentName) ?? worldCollection(Class.documentName);
  const documents: HostDocument[] = [];
  for (const id of options.deleteAll ? [...(all?.keys() ?? [])] : requested) {
    const document = findOrThrow(Class, options, id);
    if ((await document._preDelete(options, me())) === false) continue;
    if (Hooks.call(`preDelete${Class.documentName}`, document, options, me().id)) documents.push(document);
  }
  const operation = { ...options, ids: documents.map(({ key }) => key) };
  if (documents.length === 0 || (await Class._preDeleteOperation(documents, operation, me())) === false)
    return [];
  const ids = await send(
    Class,
    operation,
    operation.ids.map((_id) => ({ _id })),
  );
  return documents.filter(({ id }) => ids.includes(id));
}
