import type { Data } from "../../shared/objects.ts";
import { localize } from "../core/i18n.ts";
import { words } from "../words.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML, h, parseHTML } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";

interface DialogButton {
  action: string;
  label: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  ok?: Partial<DialogButton>;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => options.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = options.close?.(event, dialog);
        if (options.rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const answers = [
      { action: "yes", label: words.yes, callback: () => true, ...yes },
      { action: "no", label: words.no, callback: () => false, default: !yes?.default, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions): Promise<unknown> {
    const answer = { action: "ok", label: words.confirm, default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  get #config(): DialogOptions {
    return this.options;
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#config;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    // An element is taken as its markup, so its listeners are lost.
    const body = parseHTML(typeof content === "string" ? cleanHTML(content) : content.innerHTML);
    const preferred = buttons.find((choice) => choice.default) ?? buttons[0];
    const controls = buttons.map((choice) => {
      const { action, type = "submit", disabled } = choice;
      const attributes = {
        type,
        disabled,
        class: choice.class,
        "data-action": action,
        autofocus: choice === preferred,
      };
      return h("button", attributes, h("span", {}, localize(choice.label)));
    });
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, body),
      h("footer", { class: "form-footer" }, ...controls),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#answer(event, event.submitter as HTMLButtonElement);
    });
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onFirstRender(): Promise<void> {
    const element = this.element as HTMLDialogElement;
    element.setAttribute("aria-label", this.title);
    if (this.#config.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    return Promise.resolve();
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (target.matches(".form-footer > button[type=button]"))
      void this.#answer(event, target as HTMLButtonElement);
  }

  async #answer(event: Event, button: HTMLButtonElement): Promise<void> {
    const choice = this.#config.buttons?.find(({ action }) => action === button.dataset.action);
    const result = (await choice?.callback?.(event, button, this)) ?? choice?.action;
    await this.#config.submit?.(result, this);
    await this.close({ submitted: true });
  }
}
