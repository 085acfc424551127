import type { DocumentName } from "../../shared/catalogue.ts";
import type { Data } from "../../shared/objects.ts";
import type { Classes } from "../core/classes.ts";
import { strict } from "../core/strict.ts";
import type { ApplicationV2 } from "./application.ts";

type HostDocument = Classes["Document"];

type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  documentName: DocumentName;
  Sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registrations: Registration[] = [];
const sheets = new WeakMap<HostDocument, ApplicationV2>();

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: Classes["DocumentClass"],
    _scope: string,
    Sheet: SheetClass,
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    registrations.push({ ...options, documentName, Sheet });
  },
});

export function sheetFor(document: HostDocument): ApplicationV2 | null {
  const known = sheets.get(document);
  if (known) return known;
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type ?? "") ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen) return null;
  const sheet = new chosen.Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}

/** A page opens in its journal. */
export async function openSheet(document: HostDocument): Promise<void> {
  const page = document.documentName === "JournalEntryPage" ? document : undefined;
  await (page?.parent ?? document).sheet?.render({ force: true, ...(page && { pageId: page.id }) });
}
