import { button, h, parseHTML } from "../apps/dom.ts";
import { Collection } from "../core/collection.ts";
import { localize } from "../core/i18n.ts";
import { words } from "../words.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

export class Tour {
  id = "";
  stepIndex: number | null = null;
  #shown: HTMLElement | undefined;

  constructor(readonly config: { steps: Step[] }) {}

  get currentStep(): Step | null {
    return this.config.steps[this.stepIndex ?? -1] ?? null;
  }

  start(): Promise<void> {
    return this.#show(0);
  }

  exit(): void {
    this.#shown?.remove();
    document.querySelector(".tour-target")?.classList.remove("tour-target");
    this.stepIndex = null;
  }

  _preStep(): Promise<void> {
    return Promise.resolve();
  }

  async #show(index: number): Promise<void> {
    this.exit();
    if (index >= this.config.steps.length) return;
    this.stepIndex = index;
    await this._preStep();
    const { title = "", content = "", selector } = this.currentStep ?? {};
    const target = selector ? document.querySelector(selector) : undefined;
    if (target === null) throw new Error(`The tour's target ${selector ?? ""} was not found.`);
    target?.classList.add("tour-target");
    const controls = [
      button(words.close, this.exit.bind(this)),
      button(words.next, () => this.#show(index + 1)),
    ];
    this.#shown = document.body.appendChild(
      h(
        "aside",
        { class: "tour" },
        h("h3", {}, localize(title)),
        h("p", {}, parseHTML(localize(content))),
        h("div", { class: "header-actions" }, ...controls),
      ),
    );
  }
}

class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour) || this.has(`${namespace}.${id}`))
      throw new Error(`The tour ${id} cannot be registered.`);
    this.set(`${namespace}.${id}`, Object.assign(tour, { id }));
  }
}

export const tours = new Tours();
