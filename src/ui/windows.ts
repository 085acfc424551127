import { INTENT_ACTION, pressButton } from "./buttons.ts";
import type { OnDemand } from "../foundry/on-demand.ts";
import { onRedraw } from "../foundry/redraw.ts";
import { inBackground, template } from "../foundry/system.ts";
import { partialsLoaded } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions;

/** `<prose-mirror>`. Not every build makes `save` public; closing the editor saves it too. */
type Editor = HTMLElement & { open: boolean; save?: () => void };

/** Pale paper for the living, black and red for The Horror, and sick green for Frights! */
export type Palette = "paper" | "dark" | "green";

export interface WindowView {
  face: Palette;
  /** Overrides the usual width when the window opens. */
  width?: number;
  /** Each part's template context, as plain data. */
  parts: Record<string, object>;
}

// Extending the mixin directly overflows the type checker; an empty generic class in between does not.
class Plain<C extends Context = Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

declare abstract class Live extends Plain {
  static override DEFAULT_OPTIONS: object;
  /** Code that `view` uses and start-up does not. It is loaded before the window opens. */
  protected readonly views?: OnDemand<unknown>;
  protected abstract view(): WindowView;
  /** Adds what can only be worked out asynchronously, such as enriched text. */
  protected complete(part: string, view: object): Promise<object>;
  /** Redraws the parts whose view has changed. */
  refresh(): void;
}

type LiveSheet<Members> = Pick<typeof Live, "DEFAULT_OPTIONS" | "PARTS"> &
  (abstract new () => Live & Members & { readonly isEditable: boolean });

/**
 * A window that follows the table and redraws only the parts whose view has changed, so that text being
 * typed in one part survives someone else's change to another.
 */
function live(Base: unknown): typeof Live {
  abstract class LiveWindow extends (Base as typeof Plain) {
    static override DEFAULT_OPTIONS = {
      classes: ["sth-window", "themed"],
      actions: { [INTENT_ACTION]: pressButton },
    };

    #view: WindowView = { face: "paper", parts: {} };
    readonly #drawn = new Map<string, string>();
    #wasEditable: boolean | undefined;
    #unwatch: (() => void) | undefined;

    declare protected readonly views?: OnDemand<unknown>;

    protected abstract view(): WindowView;

    override async render(...args: unknown[]): Promise<this> {
      await this.views?.load();
      return super.render(...(args as []));
    }

    protected complete(_part: string, view: object): Promise<object> {
      return Promise.resolve(view);
    }

    refresh(): void {
      if (this.#unwatch && this.#staleParts(this.view()).length > 0) inBackground(this.render());
    }

    #staleParts({ parts }: WindowView): string[] {
      return Object.keys(parts).filter((part) => this.#drawn.get(part) !== JSON.stringify(parts[part]));
    }

    protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
      super._configureRenderOptions(options);
      // Foundry disables the controls of a sheet that cannot be edited, and only a redraw enables them again.
      const { isEditable } = this as { isEditable?: boolean };
      if (options.isFirstRender || isEditable !== this.#wasEditable) this.#drawn.clear();
      this.#wasEditable = isEditable;
      this.#view = this.view();
      const { width } = this.#view;
      if (options.isFirstRender && width)
        Object.assign(options, { position: { ...options.position, width } });
      options.parts = this.#staleParts(this.#view);
      for (const part of options.parts) this.#drawn.set(part, JSON.stringify(this.#view.parts[part]));
    }

    protected override async _preparePartContext(part: string): Promise<Context> {
      await partialsLoaded();
      return this.complete(part, this.#view.parts[part] ?? {});
    }

    protected override async _onRender(
      context: Partial<Context>,
      options: Partial<RenderOptions>,
    ): Promise<void> {
      await super._onRender(context, options);
      const { dataset, classList } = this.element;
      if (dataset.face && dataset.face !== this.#view.face) classList.add("sth-turned");
      dataset.face = this.#view.face;
      // Foundry's own widgets, such as the text editor, then match the face rather than the user's theme.
      classList.toggle("theme-dark", dataset.face !== "paper");
      classList.toggle("theme-light", dataset.face === "paper");
      this.#unwatch ??= onRedraw(() => {
        this.refresh();
      });
      // The table may have changed while the first render was under way.
      if (options.isFirstRender) this.refresh();
    }

    protected override async _onFirstRender(
      context: Partial<Context>,
      options: Partial<RenderOptions>,
    ): Promise<void> {
      await super._onFirstRender(context, options);
      // Foundry's portrait action needs an image, which does not answer to keys as a button would.
      this.element.addEventListener("keydown", ({ key, target }) => {
        const pressed = target as HTMLElement;
        if (key === "Enter" && pressed.matches("img[data-action]")) pressed.click();
      });
    }

    /** Text that is still being typed is saved, as it would be by leaving the field. */
    protected override async _preClose(options: Partial<RenderOptions>): Promise<void> {
      await super._preClose(options);
      this.element.querySelector<HTMLElement>("input:focus")?.blur();
      for (const editor of this.element.querySelectorAll<Editor>("prose-mirror")) {
        if (editor.open && editor.save) editor.save();
        else if (editor.open) editor.open = false;
      }
    }

    protected override _onClose(options: Partial<RenderOptions>): void {
      super._onClose(options);
      this.#unwatch?.();
      this.#unwatch = undefined;
    }
  }
  return LiveWindow as unknown as typeof Live;
}

export const LiveApplication = live(Plain);
export const LiveActorSheet = live(HandlebarsApplicationMixin(ActorSheetV2)) as unknown as LiveSheet<{
  readonly actor: Actor.Implementation;
}>;
export const LiveItemSheet = live(HandlebarsApplicationMixin(ItemSheetV2)) as unknown as LiveSheet<{
  readonly item: Item.Implementation;
}>;

/** `PARTS` for the templates `<folder>/<part>.hbs`. */
export function partsIn(folder: string, parts: readonly string[]): Record<string, { template: string }> {
  return Object.fromEntries(parts.map((part) => [part, { template: template(`${folder}/${part}`) }]));
}

export function openSheet(document: Actor | Item | JournalEntry | null | undefined): Promise<unknown> {
  const sheet = document?.sheet as Plain | null | undefined;
  return sheet?.render({ force: true }) ?? Promise.resolve();
}
