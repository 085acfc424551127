/** Fields that hold other values. */
import { type Data, dataOf, deepClone, expandObject, isData, isList } from "../../shared/objects.ts";
import { DataField, type FieldOwner } from "./fields.ts";

export type Schema = Record<string, DataField>;

/** Models become their source; anything else that is not a plain object becomes empty. */
export function plain(value: unknown): Data {
  if (isData(value)) return value;
  const { toObject } = Object(value) as { toObject?: () => Data };
  return toObject?.call(value) ?? {};
}

function adopt(parent: DataField, field: unknown, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
  if (field.parent)
    throw new Error(`The field "${name}" already belongs to another parent and cannot be reused.`);
  return Object.assign(field, { parent, name });
}

export class SchemaField extends DataField {
  static override defaults: Data = { required: true };

  readonly fields: Schema;

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.fields = Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, adopt(this, field, name)]),
    );
  }

  getField(path: string): DataField | undefined {
    return path.split(".").reduce<DataField | undefined>((field, key) => field?.child(key, {}), this);
  }

  override child(key: string): DataField | undefined {
    return Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
  }

  override initialize(value: unknown, model: FieldOwner | null): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(
      Object.entries(this.fields).map(([name, field]) => [name, field.initialize(value[name], model)]),
    );
  }

  override migrate(value: unknown): void {
    if (isData(value))
      for (const [name, field] of Object.entries(this.fields)) field.migrate(value[name], value);
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown): Data {
    const given = plain(value);
    const cleaned: Data = {};
    const siblings = { ...given };
    for (const [name, field] of Object.entries(this.fields)) {
      siblings[name] = field.clean(given[name], siblings);
      if (siblings[name] !== undefined) cleaned[name] = siblings[name];
    }
    return cleaned;
  }

  protected override problem(value: unknown, path: string): string | undefined {
    const data = dataOf(value);
    for (const [name, field] of Object.entries(this.fields)) field.check(data[name], `${path}.${name}`, data);
    return undefined;
  }
}

export class ObjectField extends DataField {
  static override defaults: Data = { required: true };

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, _siblings: Data): Data {
    return deepClone(plain(value));
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override child(): DataField {
    return this.element;
  }

  override initialize(value: unknown, model: FieldOwner | null): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, this.element.initialize(entry, model)]),
    );
  }

  protected override cast(value: unknown): Data {
    const entries = Object.entries(expandObject(plain(value))).filter(
      ([key]) => this.validateKey?.(key) !== false,
    );
    return Object.fromEntries(entries.map(([key, entry]) => [key, this.element.clean(entry)]));
  }

  protected override problem(value: unknown, path: string): string | undefined {
    for (const [key, entry] of Object.entries(dataOf(value))) this.element.check(entry, `${path}.${key}`);
    return undefined;
  }
}

export class ArrayField extends DataField {
  static override defaults: Data = { required: true };

  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override initialize(value: unknown, model: FieldOwner | null): unknown {
    return isList(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override migrate(value: unknown): void {
    if (isList(value)) for (const item of value) this.element.migrate(item, {});
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An object keyed by index becomes the whole array, which is why patching by index loses the rest. */
  protected override cast(value: unknown): unknown[] {
    let items = isList(value) || value instanceof Set ? [...(value as Iterable<unknown>)] : [value];
    if (isData(value)) {
      items = [];
      for (const [key, item] of Object.entries(value)) if (/^\d+$/.test(key)) items[Number(key)] = item;
    }
    return Array.from(items, (item) => this.element.clean(item));
  }

  protected override problem(value: unknown, path: string): string | undefined {
    const items = value as unknown[];
    for (const [index, item] of items.entries()) this.element.check(item, `${path}.${String(index)}`);
    const fits = items.length >= (this.min ?? 0) && items.length <= (this.max ?? Infinity);
    return fits ? undefined : "has the wrong number of elements";
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: FieldOwner | null): unknown {
    const items = super.initialize(value, model);
    return isList(items) ? new Set(items) : items;
  }
}
