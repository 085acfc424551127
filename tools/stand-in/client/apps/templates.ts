import Handlebars from "handlebars";
import { type Data, getProperty, isList, textOf } from "../../shared/objects.ts";
import { escapeHTML } from "../../shared/text.ts";
import { request } from "../core/connection.ts";
import { format, localize } from "../core/i18n.ts";
import { unsupported } from "../core/strict.ts";

type Template = Handlebars.TemplateDelegate;

interface Call {
  hash: Data;
}

const loaded = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const code = textOf(await request({ type: "template", path }));
  // Called through `window`, it runs the code outside this module's scope.
  return Handlebars.template(window.eval(`(${code})`) as TemplateSpecification);
}

/** Also registers the template as a partial. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = loaded.get(path) ?? compile(path);
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, isList(paths) ? path : id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return (await getTemplate(path))(context, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}

function selectOptions(choices: object, { hash }: Call): Handlebars.SafeString {
  const chosen = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const value = getProperty(choice, textOf(hash.valueAttr ?? "value")) ?? key;
    const label = textOf(getProperty(choice, textOf(hash.labelAttr ?? "label")) ?? choice);
    return [textOf(value), hash.localize ? localize(label) : label];
  });
  if (typeof hash.blank === "string") entries.unshift(["", hash.blank]);
  const options = entries.map(([value = "", label]) => {
    return `<option value="${escapeHTML(value)}"${chosen.includes(value) ? " selected" : ""}>${escapeHTML(label)}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

/** Only helpers that both versions have. Handlebars passes its own options last. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length > 0 ? format(String(key), hash) : localize(String(key)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    numberFormat,
    selectOptions,
  });
  for (const name of ["numberInput", "radioBoxes", "formInput", "formGroup", "editor", "timeSince"]) {
    Handlebars.registerHelper(name, () => {
      throw unsupported(`The Handlebars helper ${name}`);
    });
  }
}
