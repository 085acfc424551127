import type { Data } from "../../shared/objects.ts";
import { unsupported } from "../core/strict.ts";
import type { ApplicationV2 } from "./application.ts";
import { parseHTML } from "./dom.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  root?: boolean;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

type Parts = Record<string, Part>;

function within(part: HTMLElement, selector: string): Element | null {
  return selector === "" ? part : part.querySelector(selector);
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Parts = {};

    #descriptors: Parts = {};
    #elements: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#elements;
    }

    _configureRenderParts(_options: RenderOptions): Parts {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates((options.parts ?? []).flatMap((id) => this.#descriptors[id]?.templates ?? []));
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        if (part.root) throw unsupported("A root part");
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const [element, ...others] = parseHTML(html).children;
        if (!element || others.length > 0)
          throw new Error(`The part "${id}" must render a single HTML element.`);
        const root = (rendered[id] = document.importNode(element, true) as HTMLElement);
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        if (part.id) root.id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.#elements[id] = element;
      }
    }

    /** Focus comes back only by id or name, and the caret and unsent text never do. */
    _preSyncPartState(partId: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[partId]?.scrollable ?? []).map((selector) => {
        const scroller = within(prior, selector);
        return [selector, scroller?.scrollTop ?? 0, scroller?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        within(element, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {
      // For subclasses.
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#elements = {};
    }
  };
}
