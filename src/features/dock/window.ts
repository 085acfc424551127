import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { narration } from "../../night/aim-move.ts";
import { currentGame } from "../../night/current.ts";
import { menuButton } from "../../night/dock.ts";
import type { Menu, Panel } from "../../night/game.ts";
import { MAX_NARRATION } from "../../rules/shared/commands.ts";
import { own } from "../../rules/shared/rules.ts";
import { aimView, currentAim, stopAiming, type AimView } from "../../ui/aiming.ts";
import { labelled, plainButton, type Button, type Notice } from "../../ui/buttons.ts";
import { caption } from "../../ui/captions.ts";
import { listenEverywhere } from "../../ui/detached.ts";
import { offerSlot, placeDock } from "../../ui/docking.ts";
import { closeDockedPrompts } from "../../ui/prompt.ts";
import { partsIn, template } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";
import { currentFace, type Face } from "./face.ts";
import { DockFocus } from "./focus.ts";
import { isFolded, mayFold, setFolded } from "./folding.ts";

interface DockParts {
  menu: Menu & { close: Button };
  prompt: object;
  aim: AimView;
  waiting: { notices: Notice[]; more: Button | false };
  head: Pick<Face, "name" | "img" | "status" | "gauges" | "open" | "where" | "tools" | "gone">;
  panel: Panel | undefined;
  cast: Pick<Face, "cast">;
  buttons: Pick<Face, "buttons">;
  narration: { round: number; limit: number };
  tab: Button;
}

/** The rest of what is waiting is in a menu of this name. */
const ALL_WAITING = "waiting";
/** About one frame. */
const GATHER_MS = 16;

export class Dock extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-dock",
    tag: "section",
    classes: ["sth-dock"],
    window: { frame: false, positioned: false },
  };

  static override PARTS = {
    ...partsIn("dock", ["menu", "prompt", "aim", "waiting", "head"]),
    panel: { template: template("board/panel") },
    ...partsIn("dock", ["cast", "buttons", "narration", "tab"]),
  };

  #menu: string | undefined;
  #focus: DockFocus | undefined;
  #isDue = false;

  /** One command brings several writes, and the dock is drawn once for all that arrive together. */
  override refresh(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      super.refresh();
    }, GATHER_MS);
  }

  toggleMenu(menu: string): Promise<void> {
    return this.showMenu(menu === this.#menu ? undefined : menu);
  }

  /** Whatever else was open gives way. */
  async showMenu(menu: string | undefined): Promise<void> {
    this.#menu = menu;
    stopAiming();
    await closeDockedPrompts();
    if (menu && isFolded()) await setFolded(false);
  }

  async focusWaiting(): Promise<void> {
    if (isFolded()) await setFolded(false);
    await this.render();
    if (!this.#focus?.enterWaiting()) caption(t("Dock.nothingWaits"));
  }

  protected view(): WindowView<DockParts> {
    const { turned, waiting, menus, panel, cast, buttons, ...head } = currentFace();
    const palette = currentGame().palettes[turned ? "gm" : "player"];
    const aim = aimView();
    const line = turned ? { round: narration.round, limit: MAX_NARRATION } : null;
    if (aim) return { palette, parts: { prompt: {}, aim, narration: line } };

    const fold = plainButton(labelled("fold", "fold"), { type: "foldDock" });
    if (isFolded()) {
      const note = waiting[0]?.title ?? t("Button.unfold");
      const tab = {
        ...fold,
        label: head.name,
        note,
        title: t("Button.unfold"),
        img: head.img,
        primary: waiting.length > 0,
      };
      return { palette, parts: { prompt: {}, tab } };
    }
    const listed = (): Menu => ({
      title: t("Night.queue"),
      groups: waiting.slice(1).map(({ title, text, buttons }) => ({ title, text, buttons })),
    });
    const menu = own(
      { ...menus, ...(waiting.length > 1 && { [ALL_WAITING]: listed }) },
      this.#menu ?? "",
    )?.();
    if (!menu) this.#menu = undefined;
    const more =
      waiting.length > 1 && menuButton(ALL_WAITING, { label: t("Dock.more"), count: waiting.length - 1 });
    return {
      palette,
      parts: {
        menu: menu
          ? { ...menu, close: plainButton(labelled("close"), { type: "openMenu", menu: this.#menu ?? "" }) }
          : null,
        prompt: {},
        waiting: waiting.length > 0 ? { notices: waiting.slice(0, 1), more } : null,
        head: { ...head, tools: [...head.tools, ...(mayFold() ? [fold] : [])] },
        panel,
        cast: cast.length > 0 ? { cast } : null,
        buttons: { buttons },
        narration: line,
      },
    };
  }

  /** What has been typed is no part of the view, or each letter would redraw the line. */
  protected override complete(part: string, view: object): Promise<unknown> {
    return Promise.resolve(part === "narration" ? { ...view, text: narration.text } : view);
  }

  protected override _insertElement(element: HTMLElement): void {
    placeDock(element);
  }

  protected override listen(): void {
    const { element } = this;
    element.ariaLabel = t("Dock.name");
    this.#focus = new DockFocus(element);
    offerSlot(element, element.querySelector(".sth-dock-prompt") ?? element);
    element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "narration") narration.text = value;
    });
    // Ahead of the press itself, which may open another menu.
    listenEverywhere("click", ({ target }) => {
      const staysOpen = (target as Element).closest(
        "[data-why], [data-menu], .sth-stays, .sth-dock-menu > header",
      );
      const isUse = (target as Element).closest("[data-does]") ?? !element.contains(target as Node);
      if (this.#menu && isUse && !staysOpen) this.#closeMenu();
    });
    listenEverywhere("keydown", (event) => {
      const isOpen = this.#menu ?? currentAim() ?? element.querySelector(".sth-prompt");
      if (event.key !== "Escape" || !isOpen) return;
      // Foundry would close every window as well.
      event.stopPropagation();
      inBackground(this.showMenu(undefined));
    });
  }

  #closeMenu(): void {
    this.#menu = undefined;
    this.refresh();
  }

  protected override async _onRender(
    ...args: Parameters<InstanceType<typeof LiveApplication>["_onRender"]>
  ): Promise<void> {
    await super._onRender(...args);
    for (const button of this.element.querySelectorAll<HTMLElement>("[data-menu]"))
      button.ariaExpanded = String(button.dataset.menu === this.#menu);
  }

  /** Escape, and "close all windows" macros, close every application. This one is folded instead. */
  override close(): Promise<this> {
    return Promise.resolve(this);
  }
}
