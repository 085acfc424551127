import { isDocumentName } from "../shared/catalogue.ts";
import { dataOf, isData, isList } from "../shared/objects.ts";
import type { ClientMessage } from "../shared/protocol.ts";

function isOperation(value: unknown): boolean {
  const { action, documentName, parent, entries, options } = dataOf(value);
  return (
    (action === "create" || action === "update" || action === "delete") &&
    isDocumentName(documentName) &&
    isList(parent) &&
    parent.every((step) => isDocumentName(dataOf(step).documentName)) &&
    isList(entries) &&
    entries.every(isData) &&
    isData(options)
  );
}

/** Undefined for anything that our client would not send. */
export function parseMessage(text: string): ClientMessage | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return undefined;
  }
  const { type, id, event, args, operation, key, name, path, base64, sceneId } = dataOf(parsed);
  const isRequest =
    (type === "pause" && typeof dataOf(parsed).paused === "boolean") ||
    (type === "show" && typeof key === "string") ||
    (type === "view" && (sceneId === null || typeof sceneId === "string")) ||
    (type === "modify" && isOperation(operation)) ||
    (type === "setting" && typeof key === "string" && key.includes(".")) ||
    (type === "createDirectory" && typeof path === "string") ||
    (type === "upload" && [path, name, base64].every((each) => typeof each === "string")) ||
    (type === "template" && typeof path === "string") ||
    (type === "pack" && typeof name === "string");
  const isEmit = type === "emit" && typeof event === "string" && isList(args);
  return isEmit || (isRequest && typeof id === "number") ? (parsed as ClientMessage) : undefined;
}
