// Foundry 14 can detach a window into a browser window of its own, which the main document's listeners never hear.
import { renderBeside } from "../foundry/compat.ts";

type Application = foundry.applications.api.ApplicationV2;

const listeners: [type: string, listener: EventListener][] = [];
let lastUsed: { app: Application; element: HTMLElement } | undefined;

/** A listener that is there already is not added twice. */
function listenIn(page: Document): void {
  for (const [type, listener] of listeners) page.addEventListener(type, listener, { capture: true });
}

/** Listens, ahead of the target, on the main document and on any that holds one of our windows. */
export function listenEverywhere<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  listeners.push([type, listener as EventListener]);
  listenIn(document);
}

/** A window takes its own listeners along, so they can tell where it is whenever it is used. */
export function followWindow(app: Application): void {
  const { element } = app;
  const used = (): void => {
    lastUsed = { app, element };
    listenIn(element.ownerDocument);
  };
  for (const type of ["pointerdown", "focusin", "keydown"])
    element.addEventListener(type, used, { capture: true });
}

/** Opens a question in the browser window that the user is in. */
export function openNearby(question: Application): Promise<void> {
  const { app, element } = lastUsed ?? {};
  const isAway =
    element?.isConnected && element.ownerDocument !== document && element.ownerDocument.hasFocus();
  return renderBeside(isAway && app !== question ? app : undefined, question);
}
