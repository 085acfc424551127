// Where the focus goes as the dock's menus and questions come and go.

const OPENINGS = [".sth-dock-aim", ".sth-dock-menu"];

export class DockFocus {
  /** The name of the button from which a keyboard user set out. Someone with a pointer keeps Foundry's keys. */
  #origin: string | undefined;
  #open: string | undefined;

  constructor(private readonly dock: HTMLElement) {
    dock.addEventListener(
      "click",
      ({ detail: clicks, target }) => {
        const button = (target as Element).closest("button");
        if (clicks > 0) this.#origin = undefined;
        else if (!button?.closest([...OPENINGS, ".sth-prompt"].join())) this.#origin = button?.name;
      },
      { capture: true },
    );
  }

  /** Focuses the likeliest answer in a part, and says whether it had one. */
  enter(part: string): boolean {
    const [button] = [".sth-primary", "[data-does]:not([data-why], header > *)"].flatMap(
      (kind) => this.dock.querySelector<HTMLElement>(`${part}:not([hidden]) ${kind}`) ?? [],
    );
    button?.focus();
    return button !== undefined;
  }

  /** Call after each redraw. */
  follow(): void {
    const open = OPENINGS.find((part) => this.dock.querySelector(`${part}:not([hidden])`));
    const isLost = document.activeElement === document.body;
    const hasDefault = this.dock.querySelector(".sth-dock-aim .sth-primary") !== null;
    if (open && (open !== this.#open || isLost) && (this.#origin ?? hasDefault)) this.enter(open);
    else if (!open && this.#open && isLost && this.#origin)
      this.dock.querySelector<HTMLElement>(`button[name="${this.#origin}"]`)?.focus();
    this.#open = open;
  }
}
