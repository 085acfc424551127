/** Code that is fetched when first needed, for callers that cannot wait at the moment that they use it. */
export class OnDemand<Module> {
  #module: Module | undefined;

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<void> {
    this.#module ??= await this.fetch();
  }

  get loaded(): Module {
    if (!this.#module) throw new Error("This code was used before it had loaded.");
    return this.#module;
  }
}
