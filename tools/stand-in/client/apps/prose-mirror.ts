import { words } from "../words.ts";
import { button, fill, h } from "./dom.ts";

/** `<prose-mirror>`, with a plain text area where Foundry has its editor. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["disabled"];

  readonly #view = h("div", { class: "editor-content" });
  readonly #source = h("textarea", { "aria-label": words.editorSource });
  readonly #edit = button(words.edit, () => (this.open = true), { class: "toggle" });
  readonly #save = button(words.save, this.save.bind(this), { class: "save" });
  #value = "";
  #built = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** Nothing promises that a form sees unsaved typing, so here it does not. */
  get value(): string {
    return this.#value;
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  set open(open: boolean) {
    this.classList.toggle("active", open);
    this.classList.toggle("inactive", !open);
    this.#source.value = this.#value;
    fill(this, ...(open ? [this.#source, this.#save] : [this.#view, this.#edit]));
    if (open && this.hasAttribute("toggled")) this.#source.focus();
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#built) return;
    this.#built = true;
    this.#value = this.getAttribute("value") ?? "";
    this.#view.append(...this.childNodes);
    this.classList.add("editor", "prosemirror");
    this.#source.addEventListener("change", (event) => {
      event.stopPropagation();
    });
    this.open = !this.hasAttribute("toggled");
  }

  attributeChangedCallback(): void {
    for (const control of [this.#source, this.#edit, this.#save]) control.disabled = this.disabled;
  }

  save(): void {
    if (this.open) this.#value = this.#source.value;
    if (this.hasAttribute("toggled")) this.open = false;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
