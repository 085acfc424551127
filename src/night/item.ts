import { asset } from "../foundry/system.ts";

export class ScreamItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type;
    return type === "gear" || type === "move" || type === "specialty"
      ? { img: asset(`defaults/${type}.webp`) }
      : super.getDefaultArtwork(data);
  }
}
