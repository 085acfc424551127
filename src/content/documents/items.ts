import * as v from "valibot";
import type { Pictures } from "../art/gallery.ts";
import type { Data } from "../files/json.ts";
import { Colour, stemOf, Text, type Sources } from "../files/sources.ts";
import { OWNERSHIP, stamped, type PackDocument } from "./document.ts";
import { toHtml } from "./markdown.ts";

const ListingSource = v.strictObject({ name: Text, icon: Text, colour: Colour, description: Text });

export const GearSource = v.strictObject({
  ...ListingSource.entries,
  light: v.optional(v.picklist(["beam", "redBeam", "glow"])),
});

const CATALOGUES = { gear: GearSource, "frights-specialties": ListingSource };

/** An item that has a pack of its own, and that ready-made actors copy. */
export interface Listing {
  name: string;
  img: string;
  description: string;
  light?: "beam" | "redBeam" | "glow" | undefined;
}

export type Catalogue = Map<string, Listing>;

/** `picture` is the icon's path under `assets/`, and `file` takes the blame for it. */
export function listingOf(
  { icon, colour, description, ...source }: v.InferOutput<typeof GearSource>,
  gallery: Pictures,
  picture: string,
  file: string,
): Listing {
  return {
    ...source,
    img: gallery.addIcon(picture, { icon, colour }, file),
    description: toHtml(description),
  };
}

/** Every item in a pack's folder, by slug. */
export function loadCatalogue(sources: Sources, gallery: Pictures, pack: keyof typeof CATALOGUES): Catalogue {
  return new Map(
    sources.list(`packs/${pack}`, ".yaml").map((file) => {
      const source = sources.data(file, CATALOGUES[pack]);
      return [stemOf(file), listingOf(source, gallery, `${pack}/${stemOf(file)}`, file)];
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

export function gearItem(
  slug: string,
  { name, img, description, light }: Listing,
  place?: Data,
): PackDocument {
  const system = { description, state: "ready", light: light ?? "none", ...(place && { place }) };
  return item(slug, { name, type: "gear", img, system });
}

export function specialtyItem(slug: string, { name, img, description }: Listing): PackDocument {
  return item(slug, { name, type: "specialty", img, system: { description } });
}
