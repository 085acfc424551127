import { type Data, messageOf } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { localize } from "../core/i18n.ts";
import { isV14 } from "../core/session.ts";
import { retireKeys, unsupported } from "../core/strict.ts";
import { notifications } from "../page/notifications.ts";
import { closeIfEmpty, openDetached } from "./detached.ts";
import { FormDataExtended } from "./form-data.ts";
import { applyPosition, buildFrame, type Frame, type Position } from "./frame.ts";
import { type AppOptions, type FormOptions, lineage, mergeOptions, type RenderOptions } from "./options.ts";
import { Overridable } from "./overrides.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

export const instances = new Map<string, ApplicationV2>();
let created = 0;
let topmost = 100;

export class ApplicationV2 extends Overridable {
  static RENDER_STATES = STATES;
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Readonly<AppOptions>;
  readonly position: Position;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;
  /** The document that it opens in, which is not the main one while it is detached. */
  #page = document;
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    if ("TABS" in new.target) throw unsupported("ApplicationV2.TABS");
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    retireKeys(this.options.form, "The form option", { submitOnClose: "_preClose" });
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const layers = lineage(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const defaults = layers.reverse().map((Class) => Class.DEFAULT_OPTIONS ?? {});
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++created) }) as AppOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  /** Undefined while closed, whatever the type says, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as unknown as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  /** False during a re-render too. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const wanted = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#enqueue(() => this.#render(wanted));
  }

  /** Version 14 only. It opens another application in the same browser window as this one. */
  get renderChild(): ((child: ApplicationV2, options?: RenderOptions) => Promise<ApplicationV2>) | undefined {
    if (!isV14()) return undefined;
    return (child, options) => {
      child.#moveTo(this.#page);
      return child.render({ ...options, force: true });
    };
  }

  #moveTo(page: Document): void {
    if (page === this.#page) return;
    this.#page = page;
    if (this.#element) page.body.append(this.#element);
    page.defaultView?.addEventListener("pagehide", () => this.#page === page && void this.close());
  }

  #detach(): void {
    this.#moveTo(openDetached(this.element));
    this.setPosition({ left: 0, top: 0 });
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      closeIfEmpty(this.#page);
      this.#page = document;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      for (const { name } of lineage(this.constructor)) Hooks.callAll(`close${name}`, this);
      this.dispatchEvent(new Event("close"));
    });
  }

  _tearDown(_options: Data): void {
    this.#element = this.#frame = undefined;
    instances.delete(this.id);
  }

  /** One at a time, so awaiting a render from inside a render never ends, as in Foundry. */
  async #enqueue(task: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(task);
    this.#queue = turn.catch(() => undefined);
    await turn;
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = !this.#element;
    options.isFirstRender = first;
    if ((first && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    let result: unknown;
    try {
      result = await this._renderHTML(context, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    const element = this.#element ?? this.#open();
    this._replaceHTML(result, this.#frame?.content ?? element, options);
    if (first) this._insertElement(element);
    if (this.#frame && options.window?.title !== undefined)
      this.#frame.title.textContent = options.window.title;
    this.#state = STATES.RENDERED;

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of lineage(this.constructor))
      Hooks.callAll(`render${name}`, this, element, context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    await this._postRender(context, options);
    this.dispatchEvent(new Event("render"));
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  #open(): HTMLElement {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.className = [this.hasFrame ? "application" : "", ...new Set(this.options.classes)]
      .join(" ")
      .trim();
    if (this.hasFrame) {
      this.#frame = buildFrame(element, this.options.window, {
        place: this.setPosition.bind(this),
        isAutoHeight: () => [this.options.position.height, this.position.height].includes("auto"),
        detach: isV14() && this.#detach.bind(this),
      });
    }
    this.#element = element;
    this._attachFrameListeners();
    instances.set(this.id, this);
    return element;
  }

  _insertElement(element: HTMLElement): void {
    // Another application with this id loses its element.
    document.getElementById(element.id)?.remove();
    this.#page.body.append(element);
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", this.bringToFront.bind(this), { capture: true });
    element.addEventListener("click", this.#onClick.bind(this));
    element.addEventListener("auxclick", this.#onClick.bind(this));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const name = target.dataset.action ?? "";
    const action = this.options.actions[name];
    if (name === "close") {
      if (event.button === 0) void this.close();
    } else if (!action) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    }
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (!form) return;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      notifications.error(messageOf(error), { console: false });
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler)
      throw new Error(`${this.constructor.name} has no open form with a handler to submit.`);
    return await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element || !this.options.window.positioned) return this.position;
    return Object.assign(this.position, applyPosition(this.#element, this.position));
  }

  bringToFront(): void {
    if (!this.#element)
      throw new Error(`${this.constructor.name} is not rendered, so it cannot come to the front.`);
    if (this.hasFrame && this.#element.style.zIndex !== String(topmost))
      this.#element.style.zIndex = String(++topmost);
  }
}
