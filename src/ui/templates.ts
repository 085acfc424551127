import { template } from "../foundry/system.ts";

const PARTIALS = [
  "answer",
  "asks",
  "billing",
  "button",
  "conditions",
  "credits",
  "extras",
  "icon-button",
  "intent",
  "items",
  "member",
  "moves",
  "name",
  "notice",
  "owed",
  "person",
  "pool",
  "portrait",
  "skill-face",
  "track",
];

let loading: Promise<unknown> = Promise.resolve();

/** Registers `templates/partials/<name>.hbs` as the partial `sth-<name>`. */
export function loadPartials(): void {
  const paths = PARTIALS.map((name) => [`sth-${name}`, template(`partials/${name}`)] as const);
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
