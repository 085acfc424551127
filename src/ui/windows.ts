import { t, warn } from "../foundry/i18n.ts";
import { Drawn, onRedraw } from "../foundry/redraw.ts";
import { inBackground } from "../foundry/system.ts";
import { PRESS, pressButton } from "./buttons.ts";
import { followWindow } from "./detached.ts";
import { JOURNAL_SIZE, placeIn, sideBySide, type Box } from "./layout.ts";
import { Placement, resizableOptions } from "./placement.ts";
import { withEnrichedProse } from "./prose.ts";
import { freeRoom } from "./screen.ts";
import { partialsLoaded } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = Partial<
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
    foundry.applications.api.ApplicationV2.RenderOptions
>;

/** `<prose-mirror>`. Not every build makes `save` public; closing the editor saves it too. */
type Editor = HTMLElement & { open: boolean; save?: () => void };

/** Pale paper for the living, black and red for The Horror, and sick green for Frights! */
export type Palette = "paper" | "dark" | "green";

/** Each part's template context, as plain data. A part that is left out, or null, is hidden. */
export type Parts<Views> = { [Part in keyof Views]?: Views[Part] | null };

export interface WindowView<Views = Record<string, object>> {
  palette: Palette;
  /** Overrides the usual width when the window opens. */
  width?: number;
  parts: Parts<Views>;
}

const HIDDEN = { hidden: true };

/** Foundry would answer a blank name with its validator's own words, and leave the field blank. */
function keepName(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (field.name !== "name" || field.value.trim() !== "") return;
  event.stopPropagation();
  field.value = field.defaultValue;
  warn(t("Refusal.needsName"));
}

// Extending the mixin directly overflows the type checker; an empty generic class in between does not.
class Plain<C extends Context = Context> extends HandlebarsApplicationMixin(ApplicationV2)<C> {}

declare abstract class Live extends Plain {
  static override DEFAULT_OPTIONS: object;
  protected abstract view(): WindowView<unknown>;
  /** Adds what can only be worked out asynchronously, such as enriched text. */
  protected complete(part: string, view: object): Promise<unknown>;
  /** Called once, when the window's element exists. */
  protected listen(): void;
  /** Redraws the parts whose view has changed. */
  refresh(): void;
  /** Moves the window into a room, unless the user has placed it. */
  placeIn(room: Box): void;
}

type LiveSheet<Members> = Pick<typeof Live, "DEFAULT_OPTIONS" | "PARTS"> &
  (abstract new () => Live & Members & { readonly isEditable: boolean });

/**
 * A window that follows the world and redraws only the parts whose view has changed, so that text being
 * typed in one part survives someone else's change to another.
 */
function live(Base: unknown): unknown {
  abstract class LiveWindow extends (Base as typeof Plain) {
    static override DEFAULT_OPTIONS = {
      classes: ["sth-window", "themed"],
      actions: { [PRESS]: pressButton },
    };

    #view: WindowView = { palette: "paper", parts: {} };
    readonly #drawn = new Drawn();
    readonly #placement = new Placement(this);
    #wasEditable: boolean | undefined;
    #unwatch: (() => void) | undefined;

    protected abstract view(): WindowView;

    protected complete(_part: string, view: object): Promise<unknown> {
      const { document } = this as { document?: Actor | Item };
      return document ? withEnrichedProse(view, document) : Promise.resolve(view);
    }

    protected listen(): void {}

    refresh(): void {
      if (this.#unwatch && this.#staleParts(this.view()).length > 0) inBackground(this.render());
    }

    placeIn(room: Box): void {
      if (this.#unwatch) this.setPosition(this.#placement.opening(this.#view.width, room));
    }

    #staleParts({ parts }: WindowView): string[] {
      const { PARTS } = this.constructor as typeof Plain;
      return Object.keys(PARTS).filter((part) => this.#drawn.differs(part, parts[part] ?? HIDDEN));
    }

    protected override _initializeApplicationOptions(
      ...args: Parameters<Plain["_initializeApplicationOptions"]>
    ): ReturnType<Plain["_initializeApplicationOptions"]> {
      const options = super._initializeApplicationOptions(...args);
      if (options.window.frame) return resizableOptions(options);
      const classes = options.classes.map((name) => (name === "sth-window" ? "sth-overlay" : name));
      return { ...options, classes };
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      // Foundry disables the controls of a sheet that cannot be edited, and only a redraw enables them again.
      const { isEditable } = this as { isEditable?: boolean };
      if (options.isFirstRender || isEditable !== this.#wasEditable) this.#drawn.forget();
      this.#wasEditable = isEditable;
      this.#view = this.view();
      const { width, parts } = this.#view;
      const opening = options.isFirstRender && this.#placement.opening(width);
      if (this.hasFrame)
        Object.assign(options, { position: { ...options.position, ...opening, ...this.#placement.height } });
      options.parts = this.#staleParts(this.#view);
      for (const part of options.parts) this.#drawn.update(part, parts[part] ?? HIDDEN);
    }

    protected override async _preparePartContext(part: string): Promise<Context> {
      await partialsLoaded();
      return (await this.complete(part, this.#view.parts[part] ?? HIDDEN)) as Context;
    }

    protected override async _onRender(context: Partial<Context>, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      const { dataset, classList } = this.element;
      const { palette } = this.#view;
      if (dataset.palette && dataset.palette !== palette) classList.add("sth-turned");
      dataset.palette = palette;
      // Foundry's own widgets, such as the text editor, then match the palette rather than the user's theme.
      classList.toggle("theme-dark", palette !== "paper");
      classList.toggle("theme-light", palette === "paper");
      this.#unwatch ??= onRedraw(() => {
        this.refresh();
      });
      // The world may have changed while the first render was under way.
      if (options.isFirstRender) this.refresh();
    }

    protected override async _onFirstRender(
      context: Partial<Context>,
      options: RenderOptions,
    ): Promise<void> {
      await super._onFirstRender(context, options);
      // Foundry's portrait action needs an image, which does not answer to keys as a button would.
      this.element.addEventListener("keydown", ({ key, target }) => {
        const pressed = target as HTMLElement;
        if (key === "Enter" && pressed.matches("img[data-action]")) pressed.click();
      });
      this.element.addEventListener("change", keepName, { capture: true });
      if (this.hasFrame) this.#placement.watch();
      followWindow(this);
      this.listen();
    }

    /** Text that is still being typed is saved, as it would be by leaving the field. */
    protected override async _preClose(options: RenderOptions): Promise<void> {
      await super._preClose(options);
      this.element.querySelector<HTMLElement>(":is(input, textarea):focus")?.blur();
      for (const editor of this.element.querySelectorAll<Editor>("prose-mirror")) {
        if (editor.open && editor.save) editor.save();
        else if (editor.open) editor.open = false;
      }
    }

    protected override _onClose(options: RenderOptions): void {
      super._onClose(options);
      this.#unwatch?.();
      this.#unwatch = undefined;
    }
  }
  return LiveWindow;
}

export const LiveApplication = live(Plain) as typeof Live;
export const LiveActorSheet = live(HandlebarsApplicationMixin(ActorSheetV2)) as LiveSheet<{
  readonly actor: Actor.Implementation;
}>;
export const LiveItemSheet = live(HandlebarsApplicationMixin(ItemSheetV2)) as LiveSheet<{
  readonly item: Item.Implementation;
}>;

export function sheetOf({ sheet }: { sheet: unknown }): foundry.applications.api.ApplicationV2 | null {
  return sheet as Plain | null;
}

export async function closeOurWindows(): Promise<void> {
  const ours = [...foundry.applications.instances.values()].filter(({ element }) =>
    element.matches(".sth-window"),
  );
  await Promise.all(ours.map((app) => app.close()));
}

export async function openSheet(document: Actor | Item | JournalEntry | null | undefined): Promise<void> {
  const sheet = document && sheetOf(document);
  // A journal's window is Foundry's, and would open over the chat.
  const opensJournal = document?.documentName === "JournalEntry" && !sheet?.rendered;
  await sheet?.render({
    force: true,
    ...(opensJournal && { position: placeIn(freeRoom(), JOURNAL_SIZE, 1) }),
  });
}

/** Opens an actor's sheet with a journal beside it. The sheet has the whole room again once the journal is closed. */
export async function openWithNotes(actor: Actor, journal: JournalEntry | undefined): Promise<void> {
  await openSheet(actor);
  const [sheet, notes] = [sheetOf(actor) as Partial<Live> | null, journal && sheetOf(journal)];
  if (!notes) return;
  const [position, beside] = sideBySide(freeRoom());
  sheet?.placeIn?.(beside);
  await notes.render({ force: true, position });
  notes.addEventListener("close", () => sheet?.placeIn?.(freeRoom()), { once: true });
}
