import { type DocumentName, OWNERSHIP, type PackMetadata } from "../../shared/catalogue.ts";
import { type Data, getProperty, listOf, setProperty, textOf } from "../../shared/objects.ts";
import { levelNumber, type Member, packLevel } from "../../shared/permissions.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { localize } from "../core/i18n.ts";
import { me, session } from "../core/session.ts";
import type { HostDocument } from "./document.ts";

declare module "../core/classes.ts" {
  interface Classes {
    Pack: Pack;
  }
}

/** A compendium. It is always locked. */
export class Pack {
  readonly locked = true;
  readonly index = new Collection<Data>();
  /** The stand-in's own: the documents that this client has fetched. */
  loaded: HostDocument[] = [];
  readonly collection: string;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  #documents: Promise<HostDocument[]> | undefined;

  constructor(metadata: PackMetadata, index: Data[], moduleId?: string) {
    const packageName = moduleId ?? session.manifest.id;
    const packageType = moduleId ? "module" : "system";
    this.collection = `${packageName}.${metadata.name}`;
    const label = localize(metadata.label);
    this.metadata = { ...metadata, label, id: this.collection, packageName, packageType };
    for (const entry of index)
      this.index.set(textOf(entry._id), { ...entry, uuid: this.getUuid(textOf(entry._id)) });
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: Member = me().member): number {
    return packLevel(user, this.metadata);
  }

  testUserPermission(user: Member, level: string | number): boolean {
    return this.getUserLevel(user) >= levelNumber(level);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const document of fields.length > 0 ? await this.getDocuments() : []) {
      const entry = this.index.get(document.id) ?? {};
      for (const field of fields) setProperty(entry, field, getProperty(document.toObject(), field));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<HostDocument | undefined> {
    return (await this.getDocuments()).find((document) => document.id === id);
  }

  async getDocuments(query: Data = {}): Promise<HostDocument[]> {
    const { documentClass } = configOf(this.documentName);
    const name = this.metadata.packageType === "module" ? this.collection : this.metadata.name;
    this.#documents ??= request({ type: "pack", name }).then((sources) =>
      listOf(sources).map((source) => new documentClass(source, { pack: this.collection })),
    );
    this.loaded = await this.#documents;
    return this.loaded.filter(({ _source }) =>
      Object.entries(query).every(([path, value]) => getProperty(_source, path) === value),
    );
  }
}
