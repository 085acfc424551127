import { Drawn } from "../foundry/redraw.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";

let loading: Promise<unknown> = Promise.resolve();

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** `PARTS` for the templates `<folder>/<part>.hbs`. */
export function partsIn(folder: string, parts: readonly string[]): Record<string, { template: string }> {
  return Object.fromEntries(parts.map((part) => [part, { template: template(`${folder}/${part}`) }]));
}

/** Registers each `templates/partials/<name>.hbs` as the partial `sth-<name>`. The build lists the files. */
export function loadPartials(): void {
  const names = Object.keys(import.meta.glob("../../templates/partials/*.hbs", { query: "?url" })).map(
    (path) => path.replace(/.*\/|\.hbs$/g, ""),
  );
  const paths = names.map((name) => [`sth-${name}`, template(`partials/${name}`)] as const);
  loading = foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}

/** Foundry does not wait for `init`, so the first cards can render before their partials arrive. */
export async function partialsLoaded(): Promise<void> {
  await loading;
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...view });
}

/** Draws a template into an element that is no window, whenever its view has changed. */
export class Region {
  readonly #drawn = new Drawn();

  /** `around` is called just before each change to the page, and what it returns just after. */
  constructor(private readonly around?: () => () => void) {}

  async draw(root: HTMLElement, name: string, view: object): Promise<void> {
    if (!this.#drawn.update("", view)) return;
    const html = await renderTemplate(name, view);
    // A later view has overtaken this one.
    if (this.#drawn.differs("", view)) return;
    const focused = root.querySelector("button:focus")?.getAttribute("name");
    const after = this.around?.();
    root.innerHTML = html;
    after?.();
    if (focused) root.querySelector<HTMLElement>(`button[name="${focused}"]`)?.focus();
  }
}
