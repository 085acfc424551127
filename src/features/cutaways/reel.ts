// The moments that wait their turn. One never cuts in on another, so the screen cannot flash.
import type { Moment } from "../../night/moments.ts";

/** In seconds. What is shown to be read stays until it is put away. */
export const LENGTHS: Record<Moment["kind"], number | null> = {
  title: 4,
  act: 3,
  reveal: 4,
  death: 4,
  found: 3.5,
  comeback: 3,
  shown: null,
  recap: null,
  stinger: null,
};

/** A massacre does not keep the table waiting for half a minute. The chat has the rest. */
const MOST_WAITING = 3;
/** The least time between one beginning and the next, however quickly they are skipped. */
const LEAST_MS = 500;

export interface Showing {
  moment: Moment;
  /** Otherwise it is only heard. */
  seen: boolean;
}

export class Reel {
  #waiting: Showing[] = [];
  #current: Showing | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #began = -Infinity;

  /** `show` is given nothing when the screen is to be cleared. */
  constructor(private readonly show: (showing: Showing | undefined) => void) {}

  add(moments: Moment[], seen: boolean): void {
    if (moments.length === 0) return;
    const isBusy = this.#timer !== undefined;
    this.#waiting = [...this.#waiting, ...moments.map((moment) => ({ moment, seen }))].slice(
      0,
      MOST_WAITING + Number(!isBusy),
    );
    if (!isBusy) this.#after(this.#began + LEAST_MS - Date.now());
  }

  skip(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;

    if (this.#waiting.length > 0) this.#after(this.#began + LEAST_MS - Date.now());
    else if (this.#current) this.#next();
  }

  stop(): void {
    this.#waiting = [];
    this.skip();
  }

  #after(milliseconds: number): void {
    if (milliseconds > 0)
      this.#timer = setTimeout(() => {
        this.#next();
      }, milliseconds);
    else this.#next();
  }

  #next(): void {
    this.#timer = undefined;
    this.show((this.#current = this.#waiting.shift()));
    if (!this.#current) return;
    this.#began = Date.now();
    const seconds =
      LENGTHS[this.#current.moment.kind] ?? (this.#waiting.length > 0 || !this.#current.seen ? 4 : null);
    if (seconds !== null) this.#after(seconds * 1000);
  }
}
