import type { DocumentName } from "../../shared/catalogue.ts";
import type { Schema } from "../data/containers.ts";
import { FilePathField, NumberField, StringField } from "../data/fields.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";

const CHANNELS = ["music", "environment", "interface"];
const MODES = { DISABLED: -1, SEQUENTIAL: 0, SHUFFLE: 1, SIMULTANEOUS: 2 };

/** The stand-in keeps what is playing, and plays none of it. */
export class Playlist extends HostDocument {
  static override documentName: DocumentName = "Playlist";

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      description: new StringField(),
      channel: new StringField({ choices: CHANNELS, initial: "music" }),
      mode: field.oneOf(MODES.SEQUENTIAL, MODES),
      fade: new NumberField({ integer: true, positive: true }),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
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
      description: new StringField(),
      path: new FilePathField({ categories: ["AUDIO"] }),
      channel: new StringField({ required: true, choices: CHANNELS, initial: "", blank: true }),
      repeat: field.flag(),
      volume: field.number(0.5, { min: 0, max: 1 }),
      fade: new NumberField({ integer: true, min: 0 }),
      sort: field.integer(0),
      playing: field.flag(),
      pausedTime: field.number(0, { nullable: true, min: 0 }),
    };
  }
}
