import type { Data } from "../../shared/objects.ts";

type Control = HTMLElement & { name?: string; value: string; type?: string };

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    if (!control.checked) return null;
  }
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  if (dtype === "Boolean") return control.value === "true";
  const numeric = dtype === "Number" || control.type === "number" || control.type === "range";
  if (numeric) return control.value === "" ? null : Number(control.value);
  return control.value;
}

/** A form's values by name, typed. Disabled controls are skipped; read-only ones are not. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const controls = ([...form.elements] as Control[]).filter(
      (control) => control.name && !control.matches(":disabled, button, fieldset"),
    );
    for (const name of new Set(controls.map((control) => control.name ?? ""))) {
      const group = controls.filter((control) => control.name === name);
      const radios = group.every(({ type }) => type === "radio");
      const values = group.filter((control) => !radios || control.matches(":checked")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
  }
}
