// Buttons in journal text.
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { pressButton, type Intent } from "./buttons.ts";

type Enrich = (match: RegExpMatchArray, options?: { relativeTo?: unknown }) => HTMLElement | null;

/** An anchor, because Foundry disables every real button in a journal that its reader cannot edit. */
export function inlineButton(intent: Intent, icon: string, label: string): HTMLElement {
  const element = Object.assign(document.createElement("a"), {
    role: "button",
    tabIndex: 0,
    className: "sth-press sth-inline",
  });
  element.dataset.keyboardFocus = "true";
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

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  (event.currentTarget as HTMLElement).click();
}

function bind(element: HTMLElement): void {
  const button = element.querySelector<HTMLElement>(".sth-inline");
  button?.addEventListener("click", onClick);
  button?.addEventListener("keydown", onKey);
}

export function registerEnricher(name: string, pattern: RegExp, enrich: Enrich): void {
  // The typings have yet to learn of `id` and `onRender`.
  const enricher = {
    id: `${SYSTEM_ID}-${name}`,
    pattern,
    enricher: enrich,
    onRender: bind,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
