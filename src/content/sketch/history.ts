/** A value with Undo and Redo. A draft is shown in its place until it is kept, as one step, or dropped. */
export class History<Value> {
  readonly #past: Value[] = [];
  #future: Value[] = [];
  #kept: Value;
  shown: Value;

  constructor(first: Value) {
    this.#kept = this.shown = first;
  }

  get kept(): Value {
    return this.#kept;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || this.shown !== this.#kept;
  }

  get canRedo(): boolean {
    return this.#future.length > 0 && this.shown === this.#kept;
  }

  keep(value: Value = this.shown): void {
    if (value !== this.#kept) {
      this.#past.push(this.#kept);
      this.#future = [];
    }
    this.#kept = this.shown = value;
  }

  dropDraft(): void {
    this.shown = this.#kept;
  }

  undo(): void {
    this.keep();
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.keep();
    this.#shift(this.#future, this.#past);
  }

  #shift(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.#kept);
    this.#kept = this.shown = value;
  }
}
