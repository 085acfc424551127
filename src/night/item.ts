import { t, warn } from "../foundry/i18n.ts";
import { asset } from "../rules/shared/system.ts";

/** An item on any other actor would be there, and never be shown. */
const HOLDERS: Record<string, string | undefined> = {
  gear: "character",
  move: "horror",
  specialty: "frightsCharacter",
};

export class ScreamItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type;
    return type && type in HOLDERS ? { img: asset(`defaults/${type}.webp`) } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const holder = HOLDERS[this.type];
    if (!this.actor || !holder || this.actor.type === holder) return undefined;
    warn(t("Refusal.wrongHolder", { name: this.name, holder: game.i18n.localize(`TYPES.Actor.${holder}`) }));
    return false;
  }
}
