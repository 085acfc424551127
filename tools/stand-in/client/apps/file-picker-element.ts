import { h } from "./dom.ts";

/** `<file-picker>`: a path to type. It has no name on its inner field, and no window for browsing. */
export class FilePickerElement extends HTMLElement {
  static formAssociated = true;

  readonly #input = h("input", { type: "text" });

  get value(): string {
    return this.#input.value;
  }

  connectedCallback(): void {
    if (this.contains(this.#input)) return;
    this.#input.value = this.getAttribute("value") ?? "";
    this.#input.addEventListener("change", (event) => {
      event.stopPropagation();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    this.append(this.#input);
  }
}
