// The gear that lies in a scenario's rooms.
import * as v from "valibot";
import { listOf, type Data } from "../files/json.ts";
import { SourceError, Text } from "../files/sources.ts";
import type { CastContext } from "./actors.ts";
import type { PackDocument } from "./document.ts";
import { gearItem, GearSource, listingOf, type Listing } from "./items.ts";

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

  /** A pin names its room, so its spot is sure to be inside. */
  function placeOf(slug: string, { map, room, hidden }: v.InferOutput<typeof PlacedSource>): Data {
    const scene = scenes.get(map);
    if (!scene) throw new SourceError(file, `"${slug}" is on "${map}", which is not one of the maps`);
    const pins = listOf(scene.notes);
    const pin = pins.find(({ text }) => text === room);
    if (pin) return { scene: scene._id, x: pin.x, y: pin.y, hidden };
    const rooms = [...new Set(pins.map(({ text }) => String(text)))].join("; ");
    throw new SourceError(
      file,
      `"${slug}" is in "${room}", which is no room of "${map}". Its rooms are: ${rooms}`,
    );
  }

  return Object.entries(sources.data(file, v.record(Slug, PlacedSource))).map(([slug, source]) => {
    const path = `${adventure}/gear/${slug}`;
    const listing = source.item ? listingOf(source.item, gallery, path, file) : stockListing(slug);
    return gearItem(path, listing, placeOf(slug, source));
  });
}
