// Fields with `required`, `nullable` and `initial` always stated, because Foundry's defaults differ by field.
import type { SoundFile } from "../rules/shared/sounds.ts";

const { fields } = foundry.data;

declare const holds: unique symbol;

/** A field that stores exactly this type. Only the compiler sees `holds`. */
export type Field<Value> = foundry.data.fields.DataField.Any & { [holds]: (value: Value) => Value };

/** A field for every property of `Data`, so that a stored shape cannot drift from the rules' type. */
export type Schema<Data> = { [Key in keyof Data]-?: Field<Data[Key]> };

const PRESENT = { required: true, nullable: false } as const;
const NULLABLE = { required: true, nullable: true, initial: null } as const;

interface Range {
  min?: number;
  max?: number;
}

export interface Bar {
  value: number;
  max: number;
}

function holding<Value>(field: unknown): Field<Value> {
  return field as Field<Value>;
}

export function integer<Value extends number = number>(initial: number, range: Range = {}): Field<Value> {
  return holding(new fields.NumberField({ ...PRESENT, integer: true, initial, ...range }));
}

export function integerOrNull(range: Range = {}): Field<number | null> {
  return holding(new fields.NumberField({ ...NULLABLE, integer: true, ...range }));
}

export function text<Value extends string = string>(): Field<Value> {
  return holding(new fields.StringField({ ...PRESENT, blank: true, initial: "" }));
}

export function textOrNull<Value extends string = string>(): Field<Value | null> {
  return holding(new fields.StringField({ ...NULLABLE, blank: false }));
}

/** The first choice is the initial value. */
export function choice<const Value extends string>(choices: readonly Value[]): Field<Value> {
  const allowed: string[] = [...choices];
  return holding(new fields.StringField({ ...PRESENT, blank: false, choices: allowed, initial: allowed[0] }));
}

export function html(): Field<string> {
  return holding(new fields.HTMLField({ ...PRESENT, blank: true, initial: "" }));
}

export function flag(initial = false): Field<boolean> {
  return holding(new fields.BooleanField({ ...PRESENT, initial }));
}

export function list<Value>(element: Field<Value>): Field<Value[]> {
  return holding(new fields.ArrayField(element, PRESENT));
}

export function group<Data>(schema: Schema<NoInfer<Data>>): Field<Data> {
  return holding(new fields.SchemaField(schema));
}

export function keyed<Key extends string, Value>(
  keys: readonly Key[],
  field: () => Field<Value>,
): Field<Record<Key, Value>> {
  return holding(new fields.SchemaField(Object.fromEntries(keys.map((key) => [key, field()]))));
}

/** Foundry checks nothing inside it. */
export function anyObject<Data extends object>(): Field<Data> {
  return holding(new fields.ObjectField(PRESENT));
}

/** A resource that a token bar can show and edit. Cleaning clamps it. */
export function bar(max: number): Field<Bar> {
  return group({ value: integer(0, { min: 0, max }), max: integer(max, { min: max, max }) });
}

/** Under the key `path`, so that a shared scenario brings the file along. */
export function sound(): Field<SoundFile> {
  return group({ path: textOrNull(), caption: text() });
}

export function barPaths(path: string): string[] {
  return [`${path}.value`, `${path}.max`];
}
