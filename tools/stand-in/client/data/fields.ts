/** Fields that hold one value. Cleaning casts and clamps; checking comes after, and throws. */
import { type Data, deepClone, getProperty, isList } from "../../shared/objects.ts";
import { isId } from "../../shared/text.ts";

/** The model that a field's value is for. */
export interface FieldOwner {
  _source: Data;
}

export class ValidationError extends Error {
  constructor(path: string, problem: string) {
    super(`${path}: ${problem}`);
    this.name = "DataModelValidationError";
  }
}

export class DataField {
  static defaults: Data = {};

  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: unknown;
  readonly options: Data;
  name = "";
  parent: DataField | undefined;

  constructor(options: Data = {}) {
    this.options = options;
    const base = { required: false, nullable: false, label: "", hint: "" };
    const given = Object.entries(options).filter(([key, value]) => key !== "validate" && value !== undefined);
    Object.assign(this, base, new.target.defaults, Object.fromEntries(given));
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(siblings: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (data: Data) => unknown)(siblings);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  /** `initial` replaces undefined, never null. */
  clean(value: unknown, siblings: Data = {}): unknown {
    const given = value === undefined ? this.getInitialValue(siblings) : value;
    return given === undefined || given === null ? given : this.cast(given, siblings);
  }

  check(value: unknown, path: string, siblings: Data = {}): void {
    if (value === undefined && this.required) throw new ValidationError(path, "may not be undefined");
    if (value === null && !this.nullable) throw new ValidationError(path, "may not be null");
    if (value === undefined || value === null) return;
    const problem = this.problem(value, path, siblings);
    if (problem) throw new ValidationError(path, problem);
    const validate = this.options.validate as ((value: unknown, options: Data) => unknown) | undefined;
    if (validate?.(value, { source: siblings }) === false)
      throw new ValidationError(path, "is not a valid value");
  }

  /** The value that a model shows for this source value. */
  initialize(value: unknown, _model: FieldOwner | null): unknown {
    return deepClone(value);
  }

  migrate(_value: unknown, _siblings: Data): void {
    // Only fields that hold models have anything to migrate.
  }

  /** The field that describes `key` inside this one. */
  child(_key: string, _siblings: Data): DataField | undefined {
    return undefined;
  }

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected cast(value: unknown, _siblings: Data): unknown {
    return value;
  }

  protected problem(value: unknown, _path: string, _siblings: Data): string | undefined {
    const choices: unknown =
      typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (!choices) return undefined;
    const allowed = isList(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
    return allowed ? undefined : `${String(value)} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  static override defaults: Data = { required: true, initial: false };

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static override defaults: Data = { nullable: true };

  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  protected override cast(value: unknown): number {
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override problem(value: unknown, path: string, siblings: Data): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.positive && Number(value) <= 0) return "must be a positive number";
    return super.problem(value, path, siblings);
  }
}

export class StringField extends DataField {
  static override defaults: Data = { blank: true, trim: true };

  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options);
    if (options.choices) this.blank = options.blank === true;
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override problem(value: unknown, path: string, siblings: Data): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return super.problem(value, path, siblings);
  }
}

export class HTMLField extends StringField {
  static override defaults: Data = { required: true, blank: true, trim: true };
}

const NULLABLE_TEXT = { nullable: true, blank: false, trim: true, initial: null };

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends StringField {
  static override defaults: Data = NULLABLE_TEXT;

  declare categories: string[];
  declare base64?: boolean;

  constructor(options: Data = {}) {
    super(options);
    if (!isList(options.categories) || options.categories.length === 0) {
      throw new Error("A FilePathField needs categories.");
    }
  }

  protected override problem(value: unknown, path: string, siblings: Data): string | undefined {
    const text = String(value);
    if (text === "") return super.problem(value, path, siblings);
    if (text.startsWith("data:")) return this.base64 ? undefined : "may not be base64 data";
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    const known = this.categories.some((category) => EXTENSIONS[category]?.includes(extension));
    return known ? undefined : "does not have a valid file extension";
  }
}

export class ColorField extends StringField {
  static override defaults: Data = NULLABLE_TEXT;

  protected override problem(value: unknown): string | undefined {
    return /^#[0-9a-f]{6}$/i.test(String(value)) ? undefined : "must be a hexadecimal colour";
  }
}

export class DocumentIdField extends StringField {
  static override defaults: Data = { ...NULLABLE_TEXT, required: true };

  protected override cast(value: unknown): string | null {
    return super.cast(getProperty(value, "_id") ?? value);
  }

  protected override problem(value: unknown): string | undefined {
    return isId(value) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  static override defaults: Data = { ...NULLABLE_TEXT, required: true };

  protected override problem(value: unknown): string | undefined {
    return /^\w+\..*[a-zA-Z0-9]{16}$/.test(String(value)) ? undefined : "must be a valid UUID";
  }
}
