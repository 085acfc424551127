/** Read-only windows for what core shows in its own sheets. */
import { OWNERSHIP } from "../../shared/catalogue.ts";
import { type Data, textOf } from "../../shared/objects.ts";
import { escapeHTML } from "../../shared/text.ts";
import { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { button, h, parseHTML } from "../apps/dom.ts";
import type { RenderOptions } from "../apps/options.ts";
import { DocumentSheetConfig } from "../apps/sheet-registry.ts";
import { enrichHTML } from "../apps/text-editor.ts";
import { format } from "../core/i18n.ts";
import { me } from "../core/session.ts";
import { Adventure } from "../documents/adventure.ts";
import type { HostDocument } from "../documents/document.ts";
import { JournalEntry } from "../documents/journal.ts";
import { RollTable } from "../documents/roll-table.ts";
import { words } from "../words.ts";
import { notifications } from "./notifications.ts";

async function prose(html: string, relativeTo: HostDocument): Promise<DocumentFragment> {
  return parseHTML(await enrichHTML(html, { secrets: relativeTo.isOwner, relativeTo }));
}

class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    viewPermission: OWNERSHIP.OBSERVER,
    window: { resizable: true },
    position: { width: 600 },
  };

  override _replaceHTML(children: Node[], content: HTMLElement): void {
    content.replaceChildren(h("div", { class: "host-reader", tabindex: 0 }, ...children));
  }
}

class JournalEntrySheet extends Reader {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    position: { width: 960, height: 800 },
  };

  override _renderHTML(): Promise<Node[]> {
    const pages = (this.document as JournalEntry).pages.filter((page) =>
      page.testUserPermission(me(), "OBSERVER"),
    );
    const sections = pages
      .sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0))
      .map(async (page) =>
        h(
          "section",
          { class: "journal-entry-page", "data-page-id": page.id },
          page.title.show && h("h1", {}, page.name),
          page.src && h("img", { src: page.src, alt: page.name }),
          h("div", { class: "journal-page-content" }, await prose(page.text.content, page)),
        ),
      );
    return Promise.all(sections);
  }

  override async _postRender(context: Data, options: RenderOptions): Promise<void> {
    await super._postRender(context, options);
    this.element.querySelector(`[data-page-id="${CSS.escape(textOf(options.pageId))}"]`)?.scrollIntoView();
  }
}

class RollTableSheet extends Reader {
  override async _renderHTML(): Promise<Node[]> {
    const table = this.document as RollTable;
    const rows = table.results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async ({ range, name, description }) => {
        const result = h("td", {}, h("strong", {}, name), h("div", {}, await prose(description, table)));
        return h("tr", {}, h("th", { scope: "row" }, [...new Set(range)].join("–")), result);
      });
    return [
      button(words.draw, () => table.draw()),
      h("div", {}, await prose(table.description, table)),
      h("table", {}, ...(await Promise.all(rows))),
    ];
  }
}

class AdventureImporter extends Reader {
  override async _renderHTML(): Promise<Node[]> {
    const adventure = this.document as Adventure;
    const start = button(words.importAdventure, this.#import.bind(this), { disabled: !me().isGM });
    return [h("div", {}, await prose(adventure.description, adventure)), start];
  }

  async #import(): Promise<void> {
    await this.close();
    const result = await (this.document as Adventure).import();
    const changed = Object.values(result).some((documents) => Object.keys(documents as Data).length > 0);
    if (changed) notifications.info(format(words.imported, { name: escapeHTML(this.document.name) }));
  }
}

export function registerReaders(): void {
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
  DocumentSheetConfig.registerSheet(Adventure, "core", AdventureImporter);
}
