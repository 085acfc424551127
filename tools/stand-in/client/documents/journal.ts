import { type DocumentName, OWNERSHIP, WORLD_DOCUMENTS } from "../../shared/catalogue.ts";
import type { Collection } from "../core/collection.ts";
import { request } from "../core/connection.ts";
import { me } from "../core/session.ts";
import type { Schema } from "../data/containers.ts";
import { ColorField, HTMLField, StringField } from "../data/fields.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";

/** Entries that a GM has shown to this client, which may read them until it reloads. */
const shown = new WeakSet<JournalEntry>();

export class JournalEntry extends HostDocument {
  static override documentName: DocumentName = "JournalEntry";

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      pages: new field.EmbeddedCollectionField("JournalEntryPage"),
      ownership: field.ownership(),
    };
  }

  override get visible(): boolean {
    return this.testUserPermission(me(), "OBSERVER");
  }

  async show(force = false): Promise<this> {
    await request({ type: "show", key: this.key, force });
    return this;
  }

  override getUserLevel(user = me()): number {
    return Math.max(super.getUserLevel(user), user === me() && shown.has(this) ? OWNERSHIP.OBSERVER : 0);
  }

  receiveShow({ force, userId }: { force: boolean; userId: string }): void {
    if (userId === me().key) return;
    if (force) shown.add(this);
    if (this.visible) void this.sheet?.render({ force: true });
  }
}

export class JournalEntryPage extends HostDocument {
  static override documentName: DocumentName = "JournalEntryPage";

  declare title: { show: boolean };
  declare text: { content: string };
  declare src: string | null;
  declare ownership: Partial<Record<string, number>>;

  static override defineSchema(): Schema {
    return {
      ...field.identity(),
      name: field.name(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "image"] }),
      title: field.group({ show: field.flag(true), level: field.integer(1, { min: 1, max: 6 }) }),
      text: field.group({ content: new HTMLField(), format: field.oneOf(1, [1, 2]) }),
      image: field.opaque(),
      src: field.image(),
      sort: field.integer(0),
      ownership: field.ownership(OWNERSHIP.INHERIT),
      _stats: field.opaque(),
    };
  }

  /** A page that inherits asks its entry, which may have been shown to this client. */
  override getUserLevel(user = me()): number {
    const inherits = (this.ownership[user.key] ?? this.ownership.default) === OWNERSHIP.INHERIT;
    return inherits && this.parent ? this.parent.getUserLevel(user) : super.getUserLevel(user);
  }
}

export class Folder extends HostDocument {
  static override documentName: DocumentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      type: new StringField({ required: true, choices: [...WORLD_DOCUMENTS] }),
      sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
      color: new ColorField(),
      description: new HTMLField(),
    };
  }
}
