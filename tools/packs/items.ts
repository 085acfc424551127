import * as v from "valibot";
import type { Gallery } from "./art/gallery.ts";
import { OWNERSHIP, stamped, type PackDocument } from "./documents.ts";
import { toHtml } from "./markdown.ts";
import { Colour, slugOf, Text, type Sources } from "./source.ts";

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
      const img = gallery.addIcon(`${pack}/${slugOf(file)}`, source, file);
      return [slugOf(file), { name: source.name, img, description: toHtml(source.description) }];
    }),
  );
}

export function item(
  slug: string,
  fields: { name: string; type: string; img: string; system: object },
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
