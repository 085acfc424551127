import { setImmediate } from "node:timers/promises";

/** Simulated time, in milliseconds. Tasks due together run in the order that they were set. */
export class Clock {
  now = 0;
  /** The next is last. */
  readonly #tasks: { due: number; task: () => void }[] = [];

  at(due: number, task: () => void): void {
    this.#tasks.splice(this.#tasks.findLastIndex((each) => each.due > due) + 1, 0, { due, task });
  }

  after(milliseconds: number, task: () => void): void {
    this.at(this.now + milliseconds, task);
  }

  /** Runs until nothing is left to happen. */
  async run(): Promise<void> {
    for (;;) {
      // Lets every promise that has settled run its course.
      await setImmediate();
      const next = this.#tasks.pop();
      if (!next) return;
      this.now = next.due;
      next.task();
    }
  }
}

/** One direction of a connection: slow, but in order, as a WebSocket is. */
export function pipe(clock: Clock, latency: () => number): (task: () => void) => void {
  let last = 0;
  return (task) => {
    last = Math.max(last, clock.now + latency());
    clock.at(last, task);
  };
}
