import type { Details, Refusal } from "../rules/shared/rules.ts";

/** The line `SCREAM.<key>`, as plain text. Templates and `warn` escape it. */
export function t(key: string, details: Details = {}): string {
  const strings = Object.fromEntries(Object.entries(details).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`SCREAM.${key}`, strings);
}

/** The line `<key>.one` or `<key>.other`, or another plural form if the language has it. */
export function plural(key: string, count: number, details: Details = {}): string {
  const form = new Intl.PluralRules(game.i18n.lang).select(count);
  return t(game.i18n.has(`SCREAM.${key}.${form}`, true) ? `${key}.${form}` : `${key}.other`, {
    count,
    ...details,
  });
}

export function explain({ reason, details }: Refusal): string {
  return t(`Refusal.${reason}`, details);
}

export function signed(number: number): string {
  if (number === 0) return "0";
  return number > 0 ? `+${number}` : `−${-number}`;
}

export function escapeHTML(text: string): string {
  return Handlebars.escapeExpression(text);
}

/** Notifications are HTML. */
export function warn(text: string): void {
  ui.notifications.warn(escapeHTML(text));
}

export function enrich(html: string, document: Actor | Item): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
  });
}

export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
}

export function paragraph(text: string): string {
  return `<p>${escapeHTML(text)}</p>`;
}
