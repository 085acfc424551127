import { guarded } from "./hooks.ts";

/** How the page hears of changes without using hooks that a system could see. */
export class Signal<Args extends unknown[] = []> {
  readonly #listeners: ((...args: Args) => unknown)[] = [];

  listen(listener: (...args: Args) => unknown): void {
    this.#listeners.push(listener);
  }

  send(...args: Args): void {
    for (const listener of this.#listeners) guarded(() => listener(...args));
  }
}
