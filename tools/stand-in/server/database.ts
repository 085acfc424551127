import {
  childrenOf,
  COLLECTIONS,
  coreVersion,
  type DocumentName,
  isWorldDocument,
  type Manifest,
  OWNERSHIP,
} from "../shared/catalogue.ts";
import { applyChanges, embeddedDelta, syntheticSource } from "../shared/changes.ts";
import {
  type Data,
  dataOf,
  deepClone,
  expandObject,
  isData,
  listOf,
  messageOf,
  textOf,
} from "../shared/objects.ts";
import { isGM, mayModify, type Member, type Subject } from "../shared/permissions.ts";
import type { Action, Operation, Outcome, World } from "../shared/protocol.ts";
import { isId, randomID } from "../shared/text.ts";
import { changedGMField, sanitise } from "./guarded-fields.ts";
import { ensureLevel } from "../shared/levels.ts";

/** The collection that an operation writes to. */
interface Place {
  documents: Data[];
  parent: Subject | undefined;
  /** Set at or below a synthetic actor, which is a copy: what changes has to be put back on the token. */
  synthetic?: { token: Data; base: Data; actor: Data };
}

interface Written {
  entry: Data;
  source: Data;
}

export class Database {
  readonly #world: World;
  readonly #manifest: Manifest;

  constructor(world: World, manifest: Manifest) {
    this.#world = world;
    this.#manifest = manifest;
  }

  /** Nothing promises a rollback, so there is none: entries before a refused one stay written. */
  modify(user: Member, operation: Operation): { outcomes: Outcome[]; error?: string } {
    const place = this.#locate(operation);
    const outcome: Outcome = { ...operation, userId: user.id, entries: [], sources: [] };
    let refusal = {};
    try {
      for (const requested of operation.entries) {
        const { entry, source } = this.#write(user, operation, place, expandObject(requested));
        outcome.entries.push(entry);
        outcome.sources.push(source);
      }
    } catch (error) {
      refusal = { error: messageOf(error) };
    }
    if (outcome.entries.length === 0) return { outcomes: [], ...refusal };

    if (place.synthetic) {
      const { token, base, actor } = place.synthetic;
      const delta = dataOf(token.delta);
      if (operation.documentName === "Actor") for (const entry of outcome.entries) applyChanges(delta, entry);
      token.delta = outcome.delta = Object.assign(delta, embeddedDelta(base, actor));
    }
    return { outcomes: [...this.#deactivateOtherScenes(outcome), outcome], ...refusal };
  }

  #locate({ action, documentName, parent: steps }: Operation): Place {
    let place: Place = { documents: [], parent: undefined };
    let parent: Subject | undefined;
    for (const step of steps) {
      place = this.#collection(step.documentName, parent, place);
      parent = this.#subject(step.documentName, find(place, step.documentName, step.id), place);
    }
    if (documentName === "Actor" && parent && action !== "update") {
      throw new Error("A token's actor can only be updated.");
    }
    return this.#collection(documentName, parent, place);
  }

  #collection(name: DocumentName, parent: Subject | undefined, above: Place): Place {
    if (!parent && isWorldDocument(name)) return { documents: this.#world.documents[name], parent };
    if (parent?.documentName === "Token" && name === "Actor" && parent.actor) {
      const actor = syntheticSource(parent.actor, dataOf(parent.source.delta));
      return { documents: [actor], parent, synthetic: { token: parent.source, base: parent.actor, actor } };
    }
    const exists = name !== "Level" || this.#world.generation >= 14;
    if (!parent || !exists || !childrenOf(parent.documentName).includes(name)) {
      throw new Error(`${name} documents do not belong in ${parent?.documentName ?? "the world"}.`);
    }
    const documents = listOf(parent.source[COLLECTIONS[name]]);
    parent.source[COLLECTIONS[name]] = documents;
    return { ...above, documents, parent };
  }

  #subject(documentName: DocumentName, source: Data, { parent }: Place): Subject {
    const actor = this.#world.documents.Actor.find(({ _id }) => _id === source.actorId);
    return { documentName, source, parent, actor };
  }

  #write(user: Member, { action, documentName, options }: Operation, place: Place, entry: Data): Written {
    if (action === "create") return this.#create(user, documentName, place, entry, options.keepId === true);
    const source = find(place, documentName, entry._id);
    const index = place.documents.indexOf(source);
    this.#authorise(user, action, this.#subject(documentName, source, place), entry);
    if (action === "delete") {
      place.documents.splice(index, 1);
      return { entry, source };
    }

    sanitise(this.#manifest, documentName, entry, source);
    const after = applyChanges(deepClone(source), entry, documentName);
    if (after._id !== source._id) throw new Error("A document's id cannot change.");
    this.#finish(user, documentName, source, after);
    entry._stats = this.#stamp(user);
    after._stats = { ...dataOf(after._stats), ...dataOf(entry._stats) };
    // In place, because a synthetic actor is also held by its Place.
    for (const key of Object.keys(source)) Reflect.deleteProperty(source, key);
    return { entry, source: Object.assign(source, after) };
  }

  #create(user: Member, name: DocumentName, place: Place, source: Data, keepId: boolean): Written {
    if (!keepId || !isId(source._id)) source._id = randomID();
    this.#authorise(user, "create", this.#subject(name, source, place), {});
    if (place.documents.some(({ _id }) => _id === source._id)) {
      throw new Error(`The id [${textOf(source._id)}] already exists in the ${name} collection.`);
    }
    this.#finish(user, name, {}, source);
    if (isData(source.ownership) && !place.parent) source.ownership[user.id] ??= OWNERSHIP.OWNER;
    source._stats = { ...dataOf(source._stats), ...this.#stamp(user), createdTime: Date.now() };
    place.documents.push(source);
    return { entry: source, source };
  }

  #authorise(user: Member, action: Action, subject: Subject, changes: Data): void {
    if (mayModify(user, action, subject, changes)) return;
    const name = textOf(this.#world.documents.User.find(({ _id }) => _id === user.id)?.name);
    throw new Error(
      `User ${name} lacks permission to ${action} ${subject.documentName} [${textOf(subject.source._id)}].`,
    );
  }

  #finish(user: Member, name: DocumentName, before: Data, after: Data): void {
    const field = isGM(user) ? undefined : changedGMField(this.#manifest, name, before, after);
    if (field) throw new Error(`Only a GM may write ${field}.`);
    sanitise(this.#manifest, name, after);
    if (name === "Scene" && this.#world.generation >= 14) ensureLevel(after);
  }

  #stamp(user: Member): Data {
    return {
      coreVersion: coreVersion(this.#world.generation),
      systemId: this.#manifest.id,
      systemVersion: this.#manifest.version,
      modifiedTime: Date.now(),
      lastModifiedBy: user.id,
    };
  }

  #deactivateOtherScenes(outcome: Outcome): Outcome[] {
    const activated = outcome.entries.findLast(({ active }) => active === true);
    if (outcome.documentName !== "Scene" || !activated) return [];
    const sources = this.#world.documents.Scene.filter(({ _id, active }) => active && _id !== activated._id);
    for (const scene of sources) scene.active = false;
    // A scene of this same batch is announced by the batch.
    const others = sources.filter((scene) => !outcome.sources.includes(scene));
    const entries = others.map(({ _id }) => ({ _id, active: false }));
    return entries.length ? [{ ...outcome, action: "update", options: {}, entries, sources: others }] : [];
  }
}

function find({ documents }: Place, name: DocumentName, id: unknown): Data {
  const source = documents.find(({ _id }) => _id === id);
  if (!source) throw new Error(`${name} [${textOf(id)}] does not exist.`);
  return source;
}
