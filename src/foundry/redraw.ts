import { logError } from "./system.ts";

// The one redraw loop. Any change to the world asks every view for its data, and only what differs is drawn.

const views = new Set<() => void>();
let requested = false;

/** Calls `refresh` whenever the world may have changed, until the returned function is called. */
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
    "deleteScene",
    "createUser",
    "updateUser",
    "deleteUser",
    "userConnected",
    "canvasReady",
    "createToken",
    "updateToken",
    "deleteToken",
    "createScene",
    "createWall",
    "updateWall",
    "deleteWall",
    "createNote",
    "updateNote",
    "deleteNote",
    "createAmbientLight",
    "updateAmbientLight",
    "deleteAmbientLight",
  ] as const) {
    Hooks.on(hook, requestRedraw);
  }
}

/** What each part of a view was last drawn from. */
export class Drawn {
  readonly #json = new Map<string, string>();

  differs(part: string, view: unknown): boolean {
    return this.#json.get(part) !== JSON.stringify(view);
  }

  /** Remembers the view, and says whether it needs drawing. */
  update(part: string, view: unknown): boolean {
    const differed = this.differs(part, view);
    this.#json.set(part, JSON.stringify(view));
    return differed;
  }

  forget(): void {
    this.#json.clear();
  }
}
