import * as v from "valibot";
import type { Gallery } from "./art/gallery.ts";
import { OWNERSHIP, stamped, type PackDocument } from "./documents.ts";
import { toHtml } from "./markdown.ts";
import { Colour, slugOf, Text, type Sources } from "./source.ts";

const GearSource = v.strictObject({ name: Text, icon: Text, colour: Colour, description: Text });

export interface Gear {
  name: string;
  img: string;
  description: string;
}

/** Every piece of gear, by slug. */
export function loadGear(sources: Sources, gallery: Gallery): Map<string, Gear> {
  return new Map(
    sources.list("packs/gear", ".yaml").map((file) => {
      const source = sources.data(file, GearSource);
      const img = gallery.addIcon(`gear/${slugOf(file)}`, source, file);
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

export function gearItem(slug: string, { name, img, description }: Gear): PackDocument {
  return item(slug, { name, type: "gear", img, system: { description, state: "ready" } });
}
