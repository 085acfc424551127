// Buttons in journal text.
import { pressButton, type Intent } from "./buttons.ts";
import { SYSTEM_ID } from "./system.ts";

type Enrich = (match: RegExpMatchArray, options?: { relativeTo?: unknown }) => HTMLElement | null;

export function inlineButton(intent: Intent, icon: string, label: string): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sth-press sth-inline",
  });
  element.dataset.intent = JSON.stringify(intent);
  element.append(
    Object.assign(document.createElement("i"), { className: `sth-icon sth-icon--${icon}` }),
    label,
  );
  return element;
}

function onClick(event: MouseEvent): void {
  pressButton(event, event.currentTarget as HTMLElement);
}

export function registerEnricher(name: string, pattern: RegExp, enrich: Enrich): void {
  // The typings have yet to learn of `id` and `onRender`.
  const enricher = {
    id: `${SYSTEM_ID}-${name}`,
    pattern,
    enricher: enrich,
    onRender: (element: HTMLElement) => element.querySelector("button")?.addEventListener("click", onClick),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
