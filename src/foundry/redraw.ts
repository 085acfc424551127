import { logError } from "./system.ts";

const views = new Set<() => void>();
let requested = false;

/** Calls `refresh` whenever the table may have changed. Each view then redraws only if it differs. */
export function onRedraw(refresh: () => void): () => void {
  views.add(refresh);
  return () => views.delete(refresh);
}

/** One write fires a hook for each of its documents, so the requests are gathered into one. */
export function requestRedraw(): void {
  if (requested) return;
  requested = true;
  queueMicrotask(() => {
    requested = false;
    for (const refresh of [...views]) {
      try {
        refresh();
      } catch (error) {
        logError(error);
      }
    }
  });
}

export function redrawOnChanges(): void {
  for (const hook of [
    "createActor",
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "updateChatMessage",
    "updateScene",
    "updateUser",
    "userConnected",
    "canvasReady",
    "createToken",
    "deleteToken",
  ] as const) {
    Hooks.on(hook, requestRedraw);
  }
}
