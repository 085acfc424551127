// Buttons in journal text.
import { element } from "../foundry/html.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import type { Action } from "./actions.ts";
import { pressButton } from "./buttons.ts";

type Enrich = (match: RegExpMatchArray, options?: { relativeTo?: unknown }) => HTMLElement | null;

/** An anchor, because Foundry disables every real button in a journal that its reader cannot edit. */
export function inlineButton(action: Action, icon: string, label: string): HTMLElement {
  const anchor = element("a", { role: "button", tabIndex: 0, className: "sth-press sth-inline" });
  Object.assign(anchor.dataset, { keyboardFocus: "true", does: JSON.stringify(action) });
  anchor.append(element("i", { className: `sth-icon sth-icon--${icon}` }), label);
  return anchor;
}

function onClick(event: MouseEvent): void {
  pressButton(event, event.currentTarget as HTMLElement);
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  (event.currentTarget as HTMLElement).click();
}

function bind(enriched: HTMLElement): void {
  const button = enriched.querySelector<HTMLElement>(".sth-inline");
  button?.addEventListener("click", onClick);
  button?.addEventListener("keydown", onKey);
}

export function registerEnricher(
  name: string,
  pattern: RegExp,
  enrich: Enrich,
  finish?: (enriched: HTMLElement) => void,
): void {
  // The typings have yet to learn of `id` and `onRender`.
  const enricher = {
    id: `${SYSTEM_ID}-${name}`,
    pattern,
    enricher: enrich,
    onRender(enriched: HTMLElement): void {
      bind(enriched);
      finish?.(enriched);
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
