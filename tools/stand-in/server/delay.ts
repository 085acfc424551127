/** One direction of a slow connection. Order is kept even when the latency changes. */
export class Delay {
  readonly #latency: () => number;
  readonly #waiting: { due: number; task: () => void }[] = [];

  constructor(latency: () => number) {
    this.#latency = latency;
  }

  run(task: () => void): void {
    this.#waiting.push({ due: Date.now() + this.#latency(), task });
    if (this.#waiting.length === 1) this.#drain();
  }

  #drain(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const wait = next.due - Date.now();
      if (wait > 0) {
        setTimeout(this.#drain.bind(this), wait).unref();
        return;
      }
      next.task();
      this.#waiting.shift();
    }
  }
}
