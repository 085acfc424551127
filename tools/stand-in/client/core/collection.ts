import { getProperty } from "../../shared/objects.ts";

/** Like a Map, but iterating gives the values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(id ?? "");
    if (strict && value === undefined) throw new Error(`The id "${String(id)}" is not in this collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => getProperty(value, "name") === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: T): this {
    this.#entries.set(id, value);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, value: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
