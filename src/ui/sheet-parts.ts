// What several sheets share.
import { t } from "../foundry/i18n.ts";
import { logError } from "../foundry/system.ts";
import type { Words } from "../rules/shared/words.ts";
import { confirm } from "./prompt.ts";
import { openSheet } from "./windows.ts";

export interface TitleView {
  name: string;
  img: string | null;
  kind: string;
  editable: boolean;
}

export interface ItemsView {
  items: { id: string; name: string; img: string | null; note?: string; gone?: string | false }[];
  editable: boolean;
}

export interface EditableSheet {
  actor: Actor;
  isEditable: boolean;
}

type Handler = (this: EditableSheet, event: MouseEvent, target: HTMLElement) => Promise<void>;

export const SHEET_OPTIONS = { window: { resizable: true }, form: { submitOnChange: true } };

const edits = new WeakMap<Actor, Promise<unknown>>();

export function titleView({ name, img, documentName, type }: Actor | Item, editable: boolean): TitleView {
  return { name, img, kind: game.i18n.localize(`TYPES.${documentName}.${type}`), editable };
}

/** Edits wait their turn, so that each of several quick clicks builds on the one before. */
export function editInTurn(
  { actor, isEditable }: EditableSheet,
  system: () => Record<string, unknown>,
): void {
  if (!isEditable) return;
  const earlier = edits.get(actor) ?? Promise.resolve();
  edits.set(actor, earlier.then(() => actor.update({ system: system() })).catch(logError));
}

function itemOf(actor: Actor, target: HTMLElement): Item | undefined {
  return actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

/** The controls of a list of items, for a sheet whose owner adds items of one `type`. */
export function itemActions(type: keyof Words["Item"]["new"]): Record<string, Handler> {
  return {
    async addItem(event) {
      if (!this.isEditable || event.detail > 1) return;
      const [item] = await this.actor.createEmbeddedDocuments("Item", [
        { type, name: t(`Item.new.${type}`) },
      ]);
      await openSheet(item);
    },
    openItem(_event, target) {
      return openSheet(itemOf(this.actor, target));
    },
    async deleteItem(event, target) {
      const item = itemOf(this.actor, target);
      if (!this.isEditable || !item || event.detail > 1) return;
      if (await confirm("Item.deleteTitle", t("Item.deleteText", { name: item.name }))) await item.delete();
    },
  };
}
