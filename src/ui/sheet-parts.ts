// The parts that several sheets share.
import { template } from "../foundry/system.ts";
import { enrich, paragraph, t } from "../foundry/i18n.ts";
import { openSheet } from "./windows.ts";

export const PROSE_PART = { template: template("sheets/prose") };
export const NOTHING = { hidden: true };

export interface ProseView {
  label: string;
  field: string;
  value: string;
  editable: boolean;
  uuid: string;
}

export function proseView(
  document: Actor | Item,
  field: string,
  label: string,
  editable: boolean,
): ProseView {
  const value = foundry.utils.getProperty(document, `system.${field}`) as string;
  return { label, field: `system.${field}`, value, editable, uuid: document.uuid };
}

export async function withEnrichedProse(view: object, document: Actor | Item): Promise<object> {
  return "field" in view ? { ...view, enriched: await enrich((view as ProseView).value, document) } : view;
}

function itemOf(actor: Actor, element: HTMLElement): Item | undefined {
  return actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

/** The actions of a list of items, for a sheet whose owner adds items of one `type`. */
export function itemActions(type: "gear" | "move" | "specialty"): object {
  interface Sheet {
    actor: Actor;
    isEditable: boolean;
  }
  return {
    async addItem(this: Sheet, event: MouseEvent): Promise<void> {
      if (!this.isEditable || event.detail > 1) return;
      const [item] = await this.actor.createEmbeddedDocuments("Item", [
        { type, name: t(`Item.new.${type}`) },
      ]);
      await openSheet(item);
    },
    async openItem(this: Sheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
      await openSheet(itemOf(this.actor, target));
    },
    async deleteItem(this: Sheet, event: MouseEvent, target: HTMLElement): Promise<void> {
      const item = itemOf(this.actor, target);
      if (!this.isEditable || !item || event.detail > 1) return;
      const agreed = await foundry.applications.api.DialogV2.confirm({
        window: { title: "SCREAM.Item.deleteTitle" },
        content: paragraph(t("Item.deleteText", { name: item.name })),
      });
      if (agreed) await item.delete();
    },
  };
}
