// The fields of a form that is described as data, and drawn by the `fields` partial.

export interface Choice {
  value: string;
  label: string;
}

export type FieldView = { name: string; label: string; hint?: string } & (
  | { kind: "line" | "passage"; limit: number }
  | { kind: "flag" }
  | { kind: "select"; groups: { label?: string; choices: Choice[] }[] }
  /** With Foundry's own button to browse. */
  | { kind: "file"; type: "audio" | "image" }
  /** A button, whose window must have a `pickSound` action. */
  | { kind: "sound"; chosen: string }
);

export type FieldValues = Record<string, string | boolean>;

export function selectField(name: string, label: string, choices: Choice[]): FieldView {
  return { kind: "select", name, label, groups: [{ choices }] };
}

export function byLabel(choices: Choice[]): Choice[] {
  return choices.toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}

/** For `complete`. Values are no part of a view, or saving one field would redraw the next while it is being typed in. */
export function withValues(fields: FieldView[], values: object): object[] {
  return fields.map((field) => ({ ...field, value: Reflect.get(values, field.name) as unknown }));
}

export function readField(control: Element): string | boolean {
  const { type, checked, value } = control as HTMLInputElement;
  return type === "checkbox" ? checked : value.trim();
}
