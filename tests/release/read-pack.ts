import { ClassicLevel } from "classic-level";

type Document = Record<string, unknown>;

/**
 * A compiled pack's documents, with embedded ones put back inside their parents. It shares no code with the
 * compiler, and throws if any entry belongs to no document.
 */
export async function readPack(folder: string): Promise<Document[]> {
  const database = new ClassicLevel<string, Document>(folder, {
    valueEncoding: "json",
    createIfMissing: false,
  });
  const unread = new Map(await database.iterator().all());
  await database.close();

  /** Keys are `!tables!ID` and, one level down, `!tables.results!ID.RESULT_ID`. */
  function take(collection: string, id: string): Document | undefined {
    const key = `!${collection}!${id}`;
    const document = unread.get(key);
    if (document === undefined) return undefined;
    unread.delete(key);
    if (document._id !== id.split(".").at(-1))
      throw new Error(`${key} holds the id ${String(document._id)}.`);

    for (const [field, value] of Object.entries(document)) {
      const embed = (item: unknown): unknown =>
        (typeof item === "string" ? take(`${collection}.${field}`, `${id}.${item}`) : undefined) ?? item;
      document[field] = Array.isArray(value) ? value.map(embed) : embed(value);
    }
    return document;
  }

  const documents = [...unread.keys()].flatMap((key) => {
    const [, collection = "", id = ""] = key.split("!");
    return collection.includes(".") ? [] : (take(collection, id) ?? []);
  });
  if (unread.size > 0) throw new Error(`No document in ${folder} owns ${[...unread.keys()].join(", ")}.`);
  return documents;
}
