import { onRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import { listenForPresses } from "../../ui/buttons.ts";
import { Region } from "../../ui/templates.ts";

/** Foundry's windows and ours, but not the dock or a prompt inside it. */
export function openWindows(): foundry.applications.api.ApplicationV2.Any[] {
  return [...foundry.applications.instances.values()].filter(
    ({ hasFrame, rendered }) => hasFrame && rendered,
  );
}

/** All that a layout adds to the page, so that it can be taken down together. */
export class Mount {
  readonly #undo: (() => void)[] = [];

  afterwards(undo: () => void): void {
    this.#undo.push(undo);
  }

  add<Added extends HTMLElement>(added: Added, parent: HTMLElement = document.body): Added {
    this.afterwards(() => {
      added.remove();
    });
    return parent.appendChild(added);
  }

  onRedraw(refresh: () => void): void {
    this.afterwards(onRedraw(refresh));
  }

  /** Keeps a template, with its buttons, drawn in an element. */
  draw(root: HTMLElement, template: string, view: () => object): void {
    const region = new Region();
    listenForPresses(root);
    this.onRedraw(() => {
      inBackground(region.draw(root, template, view()));
    });
  }

  hook<Name extends Hooks.HookName>(name: Name, listener: Hooks.Function<Name>): void {
    const id = Hooks.on(name, listener);
    this.afterwards(() => {
      Hooks.off(name, id);
    });
  }

  /** Ahead of the target. */
  listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    window.addEventListener(type, listener, { capture: true });
    this.afterwards(() => {
      window.removeEventListener(type, listener, { capture: true });
    });
  }

  observe(target: Node, options: MutationObserverInit, onChange: () => void): void {
    const observer = new MutationObserver(onChange);
    observer.observe(target, options);
    this.afterwards(() => {
      observer.disconnect();
    });
  }

  takeDown(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }
}
