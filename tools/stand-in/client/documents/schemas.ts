/** Fields that only documents have, and shorthands for the core schemas. */
import { type DocumentName, OWNERSHIP } from "../../shared/catalogue.ts";
import { type Data, dataOf, listOf, textOf } from "../../shared/objects.ts";
import { isId, randomID } from "../../shared/text.ts";
import { Collection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { session } from "../core/session.ts";
import { ArrayField, ObjectField, type Schema, SchemaField } from "../data/containers.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField, StringField } from "../data/fields.ts";
import { ModelField } from "../data/model-fields.ts";
import type { DataModel } from "../data/model.ts";
import type { HostDocument } from "./document.ts";
import { worldCollection } from "./world.ts";

class TypeDataField extends ModelField {
  declare documentName: DocumentName;

  override modelFor({ type }: Data): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[textOf(type)];
  }
}

/** A whole document inside another. */
export class DocumentField extends ModelField {
  declare documentName: DocumentName;

  override modelFor(): typeof HostDocument {
    return configOf(this.documentName).documentClass;
  }

  protected override cast(value: unknown, siblings: Data): Data {
    const source = super.cast(value, siblings);
    source._id ??= randomID();
    return source;
  }
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName: DocumentName) {
    super(new DocumentField({ documentName }));
  }

  /** Keeps the collection and its documents, which sheets and systems hold on to. */
  override initialize(value: unknown, parent: DataModel): Collection<HostDocument> {
    const collection = (Reflect.get(parent, this.name) ?? new Collection()) as Collection<HostDocument>;
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of listOf(value)) {
      const id = textOf(source._id);
      const document = known.get(id);
      if (document) Object.assign(document, { _source: source })._initialize();
      collection.set(id, document ?? (this.element.initialize(source, parent) as HostDocument));
    }
    return collection;
  }
}

/** An id in the source; the world's document, or null, on the model. */
export class ForeignDocumentField extends DocumentIdField {
  declare documentName: DocumentName;

  override initialize(id: unknown): () => HostDocument | null {
    return () => worldCollection(this.documentName)?.get(textOf(id)) ?? null;
  }
}

export const number = (initial: number | undefined, options: Data = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });
export const integer = (initial: number, options: Data = {}): NumberField =>
  number(initial, { integer: true, ...options });
export const oneOf = (initial: number, choices: object): NumberField =>
  number(initial, { choices: Object.values(choices) });
export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const group = (fields: Schema): SchemaField => new SchemaField(fields);
export const ids = (): ArrayField => new ArrayField(new DocumentIdField({ nullable: false }));
export const image = (initial: unknown = null): FilePathField =>
  new FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
/** Part of a core schema whose insides the stand-in does not model. */
export const opaque = (initial: Data = {}): ObjectField => new ObjectField({ initial });

export function identity(): Schema {
  return { _id: new DocumentIdField(), flags: opaque() };
}

export function ownership(level: number = OWNERSHIP.NONE): ObjectField {
  const levels: unknown[] = Object.values(OWNERSHIP);
  const validate = (value: unknown): boolean =>
    Object.entries(dataOf(value)).every(
      ([key, given]) => (key === "default" || isId(key)) && levels.includes(given),
    );
  return new ObjectField({ initial: { default: level }, validate });
}

/** What every document listed in the sidebar has. */
export function listed(): Schema {
  return {
    ...identity(),
    name: name(),
    folder: new ForeignDocumentField({ documentName: "Folder" }),
    sort: integer(0),
    _stats: opaque(),
  };
}

export function typesOf(documentName: DocumentName): string[] {
  return ["base", ...Object.keys(session.manifest.documentTypes?.[documentName] ?? {})];
}

export function subtype(documentName: DocumentName, initial?: string): Schema {
  return {
    type: new StringField({ required: true, initial, choices: () => typesOf(documentName) }),
    system: new TypeDataField({ documentName }),
  };
}
