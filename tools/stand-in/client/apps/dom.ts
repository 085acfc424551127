import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../shared/allowed-html.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. Strings become text, never HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/** Leaves the page alone if it would look the same, which spares the browser laying it out and painting it. */
export function refill(element: Element, ...children: Child[]): void {
  const draft = element.cloneNode() as Element;
  fill(draft, ...children);
  if (!draft.isEqualNode(element)) fill(element, ...draft.childNodes);
}

export function button(
  label: Child,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** A button that shows a symbol and says its name. */
export function iconButton(
  symbol: Child,
  label: string,
  onClick: (event: MouseEvent) => unknown,
): HTMLButtonElement {
  return button(symbol, onClick, { class: "host-icon", "aria-label": label, title: label });
}

export function select(
  attributes: Attributes,
  choices: Record<string, string>,
  chosen?: string,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, ...options);
}

export function labelled(label: string, control: HTMLElement, hint?: string): HTMLElement {
  const row = h("label", { class: "host-field" }, h("span", {}, label), control);
  return h("div", {}, row, hint && h("p", { class: "host-hint" }, hint));
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input, textarea, select, [contenteditable]");
}

/** Parses without running or loading anything. */
export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function serialise(fragment: DocumentFragment): string {
  const template = document.createElement("template");
  template.content.append(fragment);
  return template.innerHTML;
}

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const names = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  if (!names.includes(name.replace(/^(data|aria)-.+/, "$1-*"))) return false;
  if (name !== "href" && name !== "src") return true;
  return ALLOWED_SCHEMES.includes(URL.parse(value, location.href)?.protocol.slice(0, -1) ?? "");
}

export function cleanHTML(html: string): string {
  const fragment = parseHTML(html);
  for (const element of fragment.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return serialise(fragment);
}
