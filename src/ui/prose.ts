// A rich-text field, as one part of a sheet.
import { enrich } from "../foundry/html.ts";
import { t, type Key } from "../foundry/i18n.ts";
import { template } from "./templates.ts";

export const PROSE_PART = { template: template("sheets/prose") };

export interface ProseView {
  label: string;
  field: string;
  value: string;
  editable: boolean;
  uuid: string;
  enriched?: string;
}

export function proseView(
  document: Actor | Item,
  field: "description" | "notes",
  label: Key,
  editable: boolean,
): ProseView {
  const value = foundry.utils.getProperty(document, `system.${field}`) as string;
  return { label: t(label), field: `system.${field}`, value, editable, uuid: document.uuid };
}

export async function withEnrichedProse<View extends Partial<ProseView>>(
  view: View,
  document: Actor | Item,
): Promise<View> {
  return view.field ? { ...view, enriched: await enrich(view.value ?? "", document, view.editable) } : view;
}
