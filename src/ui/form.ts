// A small window that asks for a few values, where a prompt's choices would not do.
import { openNearby } from "./detached.ts";
import { readField, withValues, type FieldValues, type FieldView } from "./fields.ts";
import { partsIn } from "./templates.ts";
import { LiveApplication, type Palette, type WindowView } from "./windows.ts";

export interface FormSpec<Values extends FieldValues> {
  palette: Palette;
  title: string;
  intro: string;
  values: Values;
  fields(values: Values): FieldView[];
  /** Why it cannot be confirmed yet. */
  whyNot(values: Values): string | null;
  changed?(values: Values, name: string): void;
  closed?(): void;
  confirm: string;
  /** Resolves to whether it was done. */
  submit(values: Values): Promise<boolean>;
}

interface FormParts {
  form: { title: string; intro: string; fields: FieldView[] };
  footer: { confirm: string; why: string | null };
}

let shown: Form<FieldValues> | undefined;

class Form<Values extends FieldValues> extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sth-form"],
    position: { width: 460, top: 160 },
    form: { handler: Form.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = partsIn("prompt", ["form", "footer"]);

  readonly #values: Values;
  #isSubmitting = false;

  constructor(private readonly spec: FormSpec<Values>) {
    super({ window: { title: spec.title } });
    this.#values = { ...spec.values };
  }

  protected view(): WindowView<FormParts> {
    const { spec } = this;
    const { palette, title, intro, confirm } = spec;
    return {
      palette,
      parts: {
        form: { title, intro, fields: spec.fields(this.#values) },
        footer: { confirm, why: spec.whyNot(this.#values) },
      },
    };
  }

  protected override complete(part: string, view: FormParts["form"]): Promise<unknown> {
    return Promise.resolve(
      part === "form" ? { ...view, fields: withValues(view.fields, this.#values) } : view,
    );
  }

  #read(): void {
    for (const name of Object.keys(this.#values)) {
      const control = this.element.querySelector(`[name="${name}"]`);
      if (control) Object.assign(this.#values, { [name]: readField(control) });
    }
  }

  protected override listen(): void {
    this.element.addEventListener("change", ({ target }) => {
      this.#read();
      this.spec.changed?.(this.#values, (target as Element).closest("[name]")?.getAttribute("name") ?? "");
      this.refresh();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (shown === this) shown = undefined;
    this.spec.closed?.();
  }

  static async #onSubmit(this: Form<FieldValues>): Promise<void> {
    this.#read();
    this.refresh();
    if (this.#isSubmitting || this.spec.whyNot(this.#values)) return;
    this.#isSubmitting = true;
    if (await this.spec.submit(this.#values).finally(() => (this.#isSubmitting = false))) await this.close();
  }
}

/** It takes the place of any other. */
export async function askForm<Values extends FieldValues>(spec: FormSpec<Values>): Promise<void> {
  await shown?.close();
  await openNearby((shown = new Form<FieldValues>(spec)));
}
