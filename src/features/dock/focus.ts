// Where the focus goes as the dock's menus and questions come and go.
import { listenEverywhere } from "../../ui/detached.ts";

const OPENINGS = [".sth-dock-aim", ".sth-dock-menu"];
const PASSING = [...OPENINGS, ".sth-prompt", ".sth-dock-waiting"].join();
const RESTING = [".sth-dock-waiting", ".sth-dock-panel", ".sth-dock-buttons", ".sth-dock-tab"];

export class DockFocus {
  /** Someone with a pointer is not given the focus, so that they keep Foundry's keys. */
  #byKey = false;
  /** The name of the lasting button from which a keyboard user set out. */
  #origin = "";
  #last: HTMLElement | undefined;
  #open: string | undefined;

  constructor(private readonly dock: HTMLElement) {
    listenEverywhere("keydown", () => (this.#byKey = true));
    listenEverywhere("pointerdown", () => (this.#byKey = false));
    listenEverywhere("focusin", ({ target }) => {
      this.#last = dock.contains(target as Node) ? (target as HTMLElement) : undefined;
      if (this.#last && !this.#last.closest(PASSING)) this.#origin = this.#last.getAttribute("name") ?? "";
    });
    new MutationObserver(() => {
      this.#follow();
    }).observe(dock, { childList: true, subtree: true });
  }

  /** A game may put its answers in its own panel. Says whether anything waits. */
  enterWaiting(): boolean {
    return this.#focus(".sth-dock-answer") || this.#enter(".sth-dock-waiting");
  }

  /** Focuses the likeliest answer in a part, and says whether it had one. */
  #enter(part: string): boolean {
    const kinds = [".sth-primary", "[name=listed]", "[data-does]:not([data-why], header > *)"];
    return kinds.some((kind) => this.#focus(`${part} ${kind}`));
  }

  #focus(selector: string): boolean {
    const control = this.dock.querySelector<HTMLElement>(selector);
    control?.focus();
    return control === document.activeElement;
  }

  #follow(): void {
    const [was, open] = [
      this.#open,
      OPENINGS.find((part) => this.dock.querySelector(`${part}:not([hidden])`)),
    ];
    this.#open = open;
    const isLost = this.#last !== undefined && !this.#last.checkVisibility();
    // Enter takes the default victim, however the Move was chosen.
    const wantsFocus = this.#byKey || this.dock.querySelector(".sth-dock-aim .sth-primary") !== null;
    if (open && wantsFocus && (open !== was || isLost)) this.#enter(open);
    else if (isLost && this.#byKey && !this.#focus(`[name="${this.#origin}"]`))
      RESTING.some((part) => this.#enter(part));
    else if (isLost && !this.#byKey) this.#last = undefined;
  }
}
