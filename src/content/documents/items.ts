import * as v from "valibot";
import type { Gallery } from "../art/gallery.ts";
import type { Data } from "../files/json.ts";
import { Colour, stemOf, Text, type Sources } from "../files/sources.ts";
import { OWNERSHIP, stamped, type PackDocument } from "./document.ts";
import { toHtml } from "./markdown.ts";

const ListingSource = v.strictObject({ name: Text, icon: Text, colour: Colour, description: Text });

/** An item that has a pack of its own, and that ready-made actors copy. */
export interface Listing {
  name: string;
  img: string;
  description: string;
}

export type Catalogue = Map<string, Listing>;

/** Every item in a pack's folder, by slug. */
export function loadCatalogue(sources: Sources, gallery: Gallery, pack: string): Catalogue {
  return new Map(
    sources.list(`packs/${pack}`, ".yaml").map((file) => {
      const source = sources.data(file, ListingSource);
      const img = gallery.addIcon(`${pack}/${stemOf(file)}`, source, file);
      return [stemOf(file), { name: source.name, img, description: toHtml(source.description) }];
    }),
  );
}

export function item(
  slug: string,
  fields: { name: string; type: string; img: string; system: Data },
): PackDocument {
  return {
    ...stamped(slug),
    ...fields,
    effects: [],
    folder: null,
    sort: 0,
    ownership: { default: OWNERSHIP.none },
  };
}

export function gearItem(slug: string, { name, img, description }: Listing): PackDocument {
  return item(slug, { name, type: "gear", img, system: { description, state: "ready" } });
}

export function specialtyItem(slug: string, { name, img, description }: Listing): PackDocument {
  return item(slug, { name, type: "specialty", img, system: { description } });
}
