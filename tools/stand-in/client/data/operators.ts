/** v13 deletes and replaces with prefixed keys, v14 with operator values. Inside, we use the prefixes. */
import { type Data, isData, isList } from "../../shared/objects.ts";
import { isV14 } from "../core/session.ts";
import { deprecated } from "../core/strict.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

export const DELETE = new ForcedDeletion();

function mapNested(value: unknown, convert: (data: Data) => Data): unknown {
  if (isList(value)) return value.map((item) => mapNested(item, convert));
  return isData(value) ? convert(value) : value;
}

/** From expanded changes, as a system writes them for this version. */
export function toPrefixes(changes: Data): Data {
  const converted: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const isOperator = value instanceof ForcedDeletion || value instanceof ForcedReplacement;
    if (isOperator && !isV14()) throw new Error("_del and _replace do not exist on v13.");
    if (/^(-=|==)/.test(key) && isV14()) throw deprecated(`The update key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) converted[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) converted[`==${key}`] = value.value;
    else converted[key] = mapNested(value, toPrefixes);
  }
  return converted;
}

/** Back to what a system sees on this version. */
export function fromPrefixes(changes: Data): Data {
  if (!isV14()) return changes;
  const converted: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) converted[key.slice(2)] = DELETE;
    else if (key.startsWith("==")) converted[key.slice(2)] = new ForcedReplacement(value);
    else converted[key] = mapNested(value, fromPrefixes);
  }
  return converted;
}

/** v14 validates the operator as if it were a level. Only a replacement of the whole map removes an entry. */
export function refuseOwnershipDeletion({ ownership }: Data): void {
  if (isData(ownership) && Object.values(ownership).some((level) => level instanceof ForcedDeletion))
    throw new Error("ownership: is not a mapping of user ids to permission levels.");
}
