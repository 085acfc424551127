// The gear that lies in a scenario's rooms.
import * as v from "valibot";
import { SourceError, Text } from "../files/sources.ts";
import type { CastContext } from "./actors.ts";
import type { PackDocument } from "./document.ts";
import { gearItem, GearSource, listingOf, type Listing } from "./items.ts";
import { pinnedSpot } from "./pinned-spot.ts";

const PlacedSource = v.strictObject({
  map: Text,
  room: Text,
  hidden: v.optional(v.boolean(), false),
  /** Left out for a piece from `packs/gear`. */
  item: v.optional(GearSource),
});

const Slug = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/, "must be lower-case letters, digits and hyphens"));

/** `scenes` are the scenario's, by the name of their floor plan. */
export function loadPlacedGear(
  { sources, gallery, gear, adventure }: CastContext,
  scenes: Map<string, PackDocument>,
): PackDocument[] {
  const file = `packs/${adventure}/gear.yaml`;

  function stockListing(slug: string): Listing {
    const listing = gear.get(slug);
    if (!listing) throw new SourceError(file, `"${slug}" needs an item, or a file in packs/gear`);
    return listing;
  }

  return Object.entries(sources.data(file, v.record(Slug, PlacedSource))).map(([slug, source]) => {
    const path = `${adventure}/gear/${slug}`;
    const listing = source.item ? listingOf(source.item, gallery, path, file) : stockListing(slug);
    return gearItem(path, listing, {
      ...pinnedSpot(file, scenes, source.map, source.room),
      hidden: source.hidden,
    });
  });
}
