import type { DocumentName } from "../../shared/catalogue.ts";
import type { Data } from "../../shared/objects.ts";
import { configOf } from "../core/config.ts";
import { type Schema, SetField } from "../data/containers.ts";
import { HTMLField } from "../data/fields.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";

export class Item extends HostDocument {
  static override documentName: DocumentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      ...field.subtype("Item"),
      img: field.image(
        (data: Data) => (configOf("Item").documentClass as typeof Item).getDefaultArtwork(data).img,
      ),
      effects: new field.EmbeddedCollectionField("ActiveEffect"),
      ownership: field.ownership(),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): HostDocument | null {
    return this.parent?.documentName === "Actor" ? this.parent : null;
  }

  get isOwned(): boolean {
    return this.actor !== null;
  }
}

/** Only a marker: the stand-in applies no changes. */
export class ActiveEffect extends HostDocument {
  static override documentName: DocumentName = "ActiveEffect";

  declare statuses: Set<string>;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return {
      ...field.identity(),
      ...field.subtype("ActiveEffect", "base"),
      name: field.name(),
      img: field.image("icons/svg/aura.svg"),
      description: new HTMLField(),
      disabled: field.flag(),
      statuses: new SetField(field.name()),
      _stats: field.opaque(),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }
}
