import type { Data } from "../../shared/objects.ts";
import type { Outcome } from "../../shared/protocol.ts";
import { button, fill, h, iconButton } from "../apps/dom.ts";
import { openSheet } from "../apps/sheet-registry.ts";
import { Hooks } from "../core/hooks.ts";
import { format } from "../core/i18n.ts";
import { me } from "../core/session.ts";
import type { HostDocument } from "../documents/document.ts";
import { documentsChanged } from "../documents/outcomes.ts";
import { Scene } from "../documents/scene.ts";
import type { WorldCollection } from "../documents/world.ts";
import { words } from "../words.ts";
import { confirmDeletion, promptForOwnership, promptToCreate } from "./prompts.ts";
import { list, row } from "./rows.ts";

const LISTED_FIELDS = /^(==)?(name|img|ownership|active|sort|folder)$/;

/** A sidebar tab that lists one of the world's collections. */
export class Directory {
  readonly element: HTMLElement;
  readonly collection: WorldCollection;
  readonly #hook: string;
  #header: HTMLElement | undefined;

  constructor(element: HTMLElement, collection: WorldCollection, className: string) {
    this.element = element;
    this.collection = collection;
    this.#hook = `render${className}`;
    documentsChanged.listen(this.#onChange.bind(this));
  }

  /** The header survives a partial render, so a hook that adds to it must cope with both kinds. */
  render({ parts = ["header", "directory"] }: { parts?: string[] } = {}): Promise<this> {
    const isFirstRender = !this.#header;
    if (!this.#header || parts.includes("header")) this.#header = this.#buildHeader();
    const documents = this.collection.filter(
      (document) => document.visible || (document instanceof Scene && document.active),
    );
    fill(this.element, this.#header, list(documents.sort((a, b) => a.name.localeCompare(b.name)).map(entry)));
    Hooks.callAll(this.#hook, this, this.element, {}, { parts, isFirstRender });
    return Promise.resolve(this);
  }

  #buildHeader(): HTMLElement {
    const { documentName, documentClass } = this.collection;
    const creatable =
      (documentName === "Actor" || documentName === "Item") && documentClass.canUserCreate(me());
    const create = button(format(words.create, { type: documentName }), () => promptToCreate(documentName));
    return h(
      "header",
      { class: "directory-header" },
      h("div", { class: "header-actions" }, creatable && create),
    );
  }

  #onChange({ action, documentName, parent, entries }: Outcome): void {
    if (documentName !== this.collection.documentName || parent.length > 0) return;
    const shows = (changes: Data): boolean => Object.keys(changes).some((key) => LISTED_FIELDS.test(key));
    if (action !== "update") void this.render();
    else if (entries.some(shows)) void this.render({ parts: ["directory"] });
  }
}

function duplicate(document: HostDocument): unknown {
  const name = format(words.copyOf, { name: document.name });
  const changes = document instanceof Scene ? { name, active: false } : { name };
  return document.clone(changes, { save: true, addSource: true });
}

function entry(document: HostDocument): HTMLElement {
  const { key: id, name, img, uuid, documentName } = document;
  const scene = document instanceof Scene ? document : undefined;
  const open = (): unknown => (scene ? scene.view() : openSheet(document));
  const deletion = format(words.delete, { name });
  const controls = [
    scene && !scene.active && iconButton("▶", format(words.activate, { name }), () => scene.activate()),
    iconButton("⚙", format(words.ownership, { name }), () => promptForOwnership(document)),
    iconButton("⧉", format(words.duplicate, { name }), () => duplicate(document)),
    iconButton("✕", deletion, async () => (await confirmDeletion(deletion)) && document.delete()),
  ];
  const badge = scene?.active && h("span", { class: "host-hint" }, words.active);
  return row(
    { id, name, img, open, drag: { type: documentName, uuid } },
    badge,
    ...(me().isGM ? controls : []),
  );
}
