import type { DocumentName } from "../../shared/catalogue.ts";
import { applyChanges, effectiveChanges } from "../../shared/changes.ts";
import { type Data, dataOf, deepClone, expandObject, isData, isList } from "../../shared/objects.ts";
import { Collection } from "../core/collection.ts";
import { plain, type Schema, SchemaField, TypedObjectField } from "./containers.ts";
import { type DataField, ValidationError } from "./fields.ts";
import { fromPrefixes, toPrefixes } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The stand-in's own: the source is already clean, and is shared with the parent's. */
  adopt?: boolean;
}

export interface ChangeOptions {
  diff?: unknown;
  recursive?: unknown;
  dryRun?: unknown;
}

const RESERVED = ["parent", "_source", "invalid", "validationFailures"];
const schemas = new WeakMap<object, SchemaField>();

/** Members are `declare`d throughout: a class field would overwrite what the constructor initialised. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare static documentName: DocumentName | undefined;

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.adopt ? data : new.target.sourceFrom(plain(data));
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) {
      schema = new SchemaField(this.defineSchema());
      if (this.prototype instanceof TypeDataModel) schema.name = "system";
      const clash = Object.keys(schema.fields).find(
        (name) => RESERVED.includes(name) || name in DataModel.prototype,
      );
      if (clash) throw new Error(`${this.name} cannot have a field "${clash}": every model has that member.`);
      schemas.set(this, schema);
    }
    return schema;
  }

  static migrateData(source: Data): Data {
    this.schema.migrate(source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source)
      throw new Error(`${this.name}.migrateData must return its source.`);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return dataOf(this.schema.clean(source));
  }

  static validateJoint(_source: Data): void {
    // For subclasses.
  }

  static checkSource(source: Data, path: string): void {
    this.schema.check(source, path);
    this.validateJoint(source);
  }

  /** Migrates, cleans and validates a copy. */
  static sourceFrom(data: Data): Data {
    const source = this.cleanData(this.migrateDataSafe(deepClone(data)));
    this.checkSource(source, this.documentName ?? this.name);
    return source;
  }

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  protected _configure(_context: ModelContext): void {
    // For subclasses.
  }

  _initialize(): void {
    const self = this as unknown as Data;
    // Plain assignment, so a getter of the same name throws as it does in Foundry.
    for (const [name, field] of Object.entries(this.schema.fields)) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") self[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate(): boolean {
    classOf(this).checkSource(this._source, this.constructor.name);
    return true;
  }

  updateSource(changes: Data = {}, options: ChangeOptions = {}): Data {
    const { source, effective } = tryChanges(this, changes, options);
    if (!options.dryRun) {
      replaceSource(this, source);
      this.reset();
    }
    return fromPrefixes(effective);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return Object.fromEntries(
      Object.keys(this.schema.fields).map((name) => [name, unwrap(Reflect.get(this, name))]),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}): unknown {
    return new (classOf(this))(tryChanges(this, changes, {}).source, { parent: this.parent });
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {
    // This and the rest are for subclasses.
  }

  prepareDerivedData(): void {
    // As above.
  }

  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {
    // As above.
  }

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {
    // As above.
  }

  _onDelete(_options: Data, _userId: string): void {
    // As above.
  }
}

function classOf(model: DataModel): typeof DataModel {
  return model.constructor as typeof DataModel;
}

function unwrap(value: unknown): unknown {
  if (value instanceof DataModel) return value.toObject(false);
  if (isList(value) || value instanceof Set || value instanceof Collection) {
    return Array.from(value as Iterable<unknown>, unwrap);
  }
  return isData(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, unwrap(item)]))
    : value;
}

/** In place, because the parent's source holds the same object. */
export function replaceSource({ _source }: DataModel, source: Data): void {
  for (const key of Object.keys(_source)) Reflect.deleteProperty(_source, key);
  Object.assign(_source, source);
}

/** The source that `changes` would give, and what is left of them once cleaned. Throws if it is invalid. */
export function tryChanges(
  model: DataModel,
  changes: Data,
  options: ChangeOptions,
): { source: Data; effective: Data } {
  const Model = classOf(model);
  const before = model._source;
  const path = Model.documentName ?? Model.name;
  let prefixed = toPrefixes(expandObject(changes));
  if (options.recursive === false) {
    const whole = Object.entries(prefixed).map(([key, value]) => [/^\w/.test(key) ? `==${key}` : key, value]);
    prefixed = Object.fromEntries(whole) as Data;
  }
  if (Model.documentName && "system" in before && (prefixed.type ?? before.type) !== before.type) {
    if (!("==system" in prefixed))
      throw new ValidationError(path, "changing the type requires replacing system");
  }
  refuseRequiredDeletions(Model.schema, prefixed, before, {}, path);
  const source = Model.cleanData(applyChanges(deepClone(before), prefixed, Model.documentName));
  Model.checkSource(source, path);
  return {
    source,
    effective: effectiveChanges(prefixed, before, source, options.diff !== false, Model.documentName),
  };
}

function refuseRequiredDeletions(
  field: DataField,
  changes: Data,
  source: Data,
  siblings: Data,
  path: string,
): void {
  for (const [key, value] of Object.entries(changes)) {
    const child = field.child(key.replace(/^-=/, ""), siblings);
    if (key.startsWith("-=") && child?.required && !(field instanceof TypedObjectField)) {
      throw new ValidationError(`${path}.${key.slice(2)}`, "is required and cannot be deleted");
    }
    if (child && isData(value))
      refuseRequiredDeletions(child, value, dataOf(source[key]), source, `${path}.${key}`);
  }
}
