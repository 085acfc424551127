import {
  childrenOf,
  COLLECTIONS,
  type DocumentName,
  isDocumentName,
  OWNERSHIP,
} from "../../shared/catalogue.ts";
import { type Data, dataOf, expandObject, getProperty } from "../../shared/objects.ts";
import { grantedLevel, levelNumber, mayModify, type Subject } from "../../shared/permissions.ts";
import type { Action } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetFor } from "../apps/sheet-registry.ts";
import type { Classes } from "../core/classes.ts";
import type { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { me, session } from "../core/session.ts";
import { type ModelContext, tryChanges } from "../data/model.ts";
import { fromPrefixes } from "../data/operators.ts";
import { migrateImport } from "./import.ts";
import { Lifecycle } from "./lifecycle.ts";
import { create, type Options, remove, update } from "./requests.ts";
import { packs, world } from "./world.ts";

type User = Classes["User"];

declare module "../core/classes.ts" {
  interface Classes {
    Document: HostDocument;
    DocumentClass: typeof HostDocument;
  }
}

export class HostDocument extends Lifecycle {
  declare static documentName: DocumentName;

  declare readonly parent: HostDocument | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, ApplicationV2>;
  declare _id: string | null;
  declare name: string;
  declare type?: string;
  declare img?: string | null;
  declare sort?: number;
  declare flags: Data;

  static get implementation(): typeof HostDocument {
    return configOf(this.documentName).documentClass;
  }

  static createDocuments(data: object[] = [], options: Options = {}): Promise<HostDocument[]> {
    return create(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: Options = {}): Promise<HostDocument[]> {
    return update(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: Options = {}): Promise<HostDocument[]> {
    return remove(this.implementation, ids, options);
  }

  static async create(
    data: object,
    options: Options = {},
  ): Promise<HostDocument | HostDocument[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static fromImport(source: Data): Promise<HostDocument> {
    return Promise.resolve().then(() => new this(migrateImport(this.documentName, source)));
  }

  static canUserCreate(user: User): boolean {
    return mayModify(user.member, "create", { documentName: this.documentName, source: { author: user.id } });
  }

  protected override _configure({ pack }: ModelContext): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null });
    Object.defineProperty(this, "apps", { value: {} });
  }

  get id(): string | null {
    return this._id;
  }

  /** The stand-in's own: the id of a document that is known to have one. */
  get key(): string {
    return this._id ?? "";
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof HostDocument).documentName;
  }

  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [above, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(me(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(me(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(me(), "LIMITED");
  }

  get permission(): number {
    return me().isGM ? OWNERSHIP.OWNER : this.getUserLevel(me());
  }

  get hasPlayerOwner(): boolean {
    return world.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    return sheetFor(this);
  }

  protected _subject(): Subject {
    return { documentName: this.documentName, source: this._source, parent: this.parent?._subject() };
  }

  getUserLevel(user: User = me()): number {
    return packs.get(this.pack)?.getUserLevel(user.member) ?? grantedLevel(user.member, this._subject());
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    return exact ? level === levelNumber(permission) : level >= levelNumber(permission);
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(user.member, action, this._subject(), changes);
  }

  /** With `save`, this is Duplicate: the copy is created like any other document, and the result is a promise. */
  override clone(changes: Data = {}, { save = false, keepId = false, addSource = false } = {}): unknown {
    const { _id, ...source } = tryChanges(this, expandObject(changes), {}).source;
    if (keepId) source._id = _id;
    if (addSource) source._stats = { ...dataOf(source._stats), duplicateSource: this.uuid };
    const [Class, { parent, pack }] = [classOf(this.documentName), this];
    return save ? Class.create(source, { parent, pack, keepId }) : new Class(source, { parent, pack });
  }

  async update(changes: Data = {}, options: Options = {}): Promise<HostDocument | undefined> {
    const scope = { ...options, parent: this.parent, pack: this.pack };
    return (await classOf(this.documentName).updateDocuments([{ ...changes, _id: this.id }], scope))[0];
  }

  async delete(options: Options = {}): Promise<HostDocument | undefined> {
    const scope = { ...options, parent: this.parent, pack: this.pack };
    return (await classOf(this.documentName).deleteDocuments([this.key], scope))[0];
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkedScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<HostDocument | undefined> {
    return this.update({ flags: { [checkedScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<HostDocument | undefined> {
    const path = ["flags", checkedScope(scope), ...key.split(".")];
    const deletion = fromPrefixes({ [`-=${path.pop() ?? key}`]: null });
    return this.update({ [path.join(".")]: deletion });
  }

  /** The stand-in's own: the document one step below this one in a UUID. */
  childNamed(name: string, id: string): HostDocument | undefined {
    return embeddedIn(this, name)?.get(id);
  }

  getEmbeddedCollection(name: string): Collection<HostDocument> {
    const collection = embeddedIn(this, name);
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName} on this version.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string): HostDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  async createEmbeddedDocuments(
    name: DocumentName,
    data: object[],
    options: Options = {},
  ): Promise<HostDocument[]> {
    this.getEmbeddedCollection(name);
    return classOf(name).createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(
    name: DocumentName,
    updates: Data[],
    options: Options = {},
  ): Promise<HostDocument[]> {
    this.getEmbeddedCollection(name);
    return classOf(name).updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(
    name: DocumentName,
    ids: string[],
    options: Options = {},
  ): Promise<HostDocument[]> {
    this.getEmbeddedCollection(name);
    return classOf(name).deleteDocuments(ids, { ...options, parent: this });
  }

  override prepareEmbeddedDocuments(): void {
    for (const name of childrenOf(this.documentName)) {
      for (const child of embeddedIn(this, name) ?? []) child.prepareSafely();
    }
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === me().id) void this.sheet?.render({ force: true });
    super._onCreate(data, options, userId);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) {
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    }
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    closeSheets(this);
    super._onDelete(options, userId);
  }
}

function classOf(name: DocumentName): typeof HostDocument {
  return configOf(name).documentClass;
}

function embeddedIn(document: HostDocument, name: string): Collection<HostDocument> | undefined {
  if (!isDocumentName(name) || !childrenOf(document.documentName).includes(name)) return undefined;
  return Reflect.get(document, COLLECTIONS[name]) as Collection<HostDocument> | undefined;
}

function closeSheets(document: HostDocument): void {
  for (const app of Object.values(document.apps)) void app.close();
  for (const name of childrenOf(document.documentName)) embeddedIn(document, name)?.forEach(closeSheets);
}

function checkedScope(scope: string): string {
  if (!["core", "world", session.manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid.`);
  return scope;
}
