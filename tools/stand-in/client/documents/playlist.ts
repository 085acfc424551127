import type { DocumentName } from "../../shared/catalogue.ts";
import type { Schema } from "../data/containers.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";

/** The stand-in keeps what is playing, and plays none of it. */
export class Playlist extends HostDocument {
  static override documentName: DocumentName = "Playlist";

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      playing: field.flag(),
      sounds: new field.EmbeddedCollectionField("PlaylistSound"),
      ownership: field.ownership(),
    };
  }

  playSound(sound: PlaylistSound): Promise<unknown> {
    return sound.update({ playing: true });
  }
}

export class PlaylistSound extends HostDocument {
  static override documentName: DocumentName = "PlaylistSound";

  readonly sound = null;

  static override defineSchema(): Schema {
    return {
      ...field.identity(),
      name: field.name(),
      path: field.text(),
      playing: field.flag(),
      pausedTime: field.number(0, { nullable: true, min: 0 }),
    };
  }
}
