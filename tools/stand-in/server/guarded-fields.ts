/** The two things that the manifest asks of the server: sanitising HTML, and keeping fields for the GM. */
import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../shared/allowed-html.ts";
import { childrenOf, COLLECTIONS, type DocumentName, type Manifest } from "../shared/catalogue.ts";
import { type Data, isData, isEqual, isList, listOf, textOf } from "../shared/objects.ts";

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function declared(
  manifest: Manifest,
  name: DocumentName,
  type: unknown,
  kind: "htmlFields" | "gmOnlyFields",
): string[] {
  const paths = manifest.documentTypes?.[name]?.[textOf(type)]?.[kind] ?? [];
  return paths.map((path) => `system.${path}`);
}

/** Each place that a path names, as its holder and key. `*` matches every element. */
function placesAt(value: unknown, [step, ...rest]: string[]): [Data, string][] {
  if (step === undefined || !(isData(value) || isList(value))) return [];
  const holder = value as Data;
  const keys = Object.keys(holder).filter((key) => step === "*" || key === step || key === `==${step}`);
  return keys.flatMap((key): [Data, string][] =>
    rest.length ? placesAt(holder[key], rest) : [[holder, key]],
  );
}

/** Cleans a source, or changes to `stored`, in place. */
export function sanitise(manifest: Manifest, name: DocumentName, data: Data, stored: Data = {}): void {
  const paths = [
    ...(CORE_HTML[name] ?? []),
    ...declared(manifest, name, data.type ?? stored.type, "htmlFields"),
  ];
  for (const [holder, key] of paths.flatMap((path) => placesAt(data, path.split(".")))) {
    if (holder[key] === null || holder[key] === undefined) continue;
    holder[key] = sanitizeHtml(textOf(holder[key]), {
      allowedTags: ALLOWED_TAGS,
      allowedAttributes: ALLOWED_ATTRIBUTES,
      allowedSchemes: ALLOWED_SCHEMES,
      parseStyleAttributes: false,
    });
  }
  for (const child of childrenOf(name)) {
    const key = COLLECTIONS[child];
    for (const entry of [...listOf(data[key]), ...listOf(data[`==${key}`])]) {
      const known = listOf(stored[key]).find(({ _id }) => _id === entry._id);
      sanitise(manifest, child, entry, known);
    }
  }
}

/** The first GM-only field that differs between two states of a document. */
export function changedGMField(
  manifest: Manifest,
  name: DocumentName,
  before: Data,
  after: Data,
): string | undefined {
  const read = (source: Data, path: string): unknown[] =>
    placesAt(source, path.split(".")).map(([holder, key]) => holder[key]);
  const own = [before.type, after.type]
    .flatMap((type) => declared(manifest, name, type, "gmOnlyFields"))
    .find((path) => !isEqual(read(before, path), read(after, path)));
  const embedded = childrenOf(name).flatMap((child) =>
    listOf(after[COLLECTIONS[child]]).map((entry) => {
      const known = listOf(before[COLLECTIONS[child]]).find(({ _id }) => _id === entry._id);
      return changedGMField(manifest, child, known ?? {}, entry);
    }),
  );
  return own ?? embedded.find(Boolean);
}
