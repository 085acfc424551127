import type { Data } from "../../shared/objects.ts";
import type { HostDocument } from "./document.ts";
import type { Pack } from "./pack.ts";
import { packs, worldCollection } from "./world.ts";

/** Follows pairs of document name and id down from `document`. */
export function descend(
  document: HostDocument | undefined,
  [name, id, ...rest]: string[],
): HostDocument | undefined {
  if (!document || name === undefined) return document;
  return descend(document.childNamed(name, id ?? ""), rest);
}

function inPack(uuid: string): { pack: Pack | undefined; id: string; rest: string[] } | undefined {
  const [prefix, scope = "", name = "", ...path] = uuid.split(".");
  if (prefix !== "Compendium") return undefined;
  const pack = packs.get(`${scope}.${name}`);
  const [id = "", ...rest] = path[0] === pack?.documentName ? path.slice(1) : path;
  return { pack, id, rest };
}

function inWorld(uuid: string): HostDocument | null {
  const [name = "", id, ...rest] = uuid.split(".");
  return descend(worldCollection(name)?.get(id), rest) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<HostDocument | null> {
  const address = inPack(uuid ?? "");
  if (!address) return inWorld(uuid ?? "");
  return descend(await address.pack?.getDocument(address.id), address.rest) ?? null;
}

/** A pack's document may always have left the cache, so this gives only its index entry. */
export function fromUuidSync(
  uuid: string | null | undefined,
  { strict = true } = {},
): HostDocument | Data | null {
  const address = inPack(uuid ?? "");
  if (!address) return inWorld(uuid ?? "");
  if (address.rest.length === 0) return address.pack?.index.get(address.id) ?? null;
  if (strict)
    throw new Error(`${String(uuid)} is embedded in a compendium and cannot be found synchronously.`);
  return null;
}
