// Fields with `required`, `nullable` and `initial` always stated, because Foundry's defaults differ by field.
const { fields } = foundry.data;

export type Schema = foundry.data.fields.DataSchema;
type Field = foundry.data.fields.DataField.Any;

const PRESENT = { required: true, nullable: false } as const;
const NULLABLE = { required: true, nullable: true, initial: null } as const;

interface Range {
  min?: number;
  max?: number;
}

export function integer(initial: number, range: Range = {}): Field {
  return new fields.NumberField({ ...PRESENT, integer: true, initial, ...range });
}

export function integerOrNull(range: Range = {}): Field {
  return new fields.NumberField({ ...NULLABLE, integer: true, ...range });
}

export function text(): Field {
  return new fields.StringField({ ...PRESENT, blank: true, initial: "" });
}

export function textOrNull(): Field {
  return new fields.StringField({ ...NULLABLE, blank: false });
}

/** The first choice is the initial value. */
export function choice(choices: readonly [string, ...string[]]): Field {
  return new fields.StringField({ ...PRESENT, blank: false, choices: [...choices], initial: choices[0] });
}

export function html(): Field {
  return new fields.HTMLField({ ...PRESENT, blank: true, initial: "" });
}

export function flag(initial = false): Field {
  return new fields.BooleanField({ ...PRESENT, initial });
}

export function list(element: Field): Field {
  return new fields.ArrayField(element, PRESENT);
}

export function group(schema: Schema): Field {
  return new fields.SchemaField(schema);
}

export function keyed(keys: readonly string[], field: () => Field): Field {
  return group(Object.fromEntries(keys.map((key) => [key, field()])));
}

export function anyObject(): Field {
  return new fields.ObjectField(PRESENT);
}

/** A resource that a token bar can show and edit. Cleaning clamps it. */
export function bar(max: number): Field {
  return group({ value: integer(0, { min: 0, max }), max: integer(max, { min: max, max }) });
}

export interface Bar {
  value: number;
  max: number;
}

export function barPaths(path: string): string[] {
  return [`${path}.value`, `${path}.max`];
}
