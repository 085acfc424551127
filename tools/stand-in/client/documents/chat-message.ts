import type { DocumentName } from "../../shared/catalogue.ts";
import { type Data, dataOf, getProperty } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { me, session } from "../core/session.ts";
import { retireKeys } from "../core/strict.ts";
import { ArrayField, type Schema } from "../data/containers.ts";
import { DataField, DocumentIdField, HTMLField, StringField } from "../data/fields.ts";
import { modeOption, withMode } from "../dice/modes.ts";
import { Roll } from "../dice/roll.ts";
import { messageElement } from "../page/message.ts";
import type { Actor } from "./actor.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";
import { Token, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

declare module "../core/classes.ts" {
  interface Classes {
    ChatMessage: ChatMessage;
  }
}

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string | undefined;
}

interface SpeakerOptions {
  scene?: HostDocument;
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

class RollField extends DataField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override problem(value: unknown): string | undefined {
    return dataOf(JSON.parse(String(value))).evaluated ? undefined : "must be an evaluated Roll";
  }

  override initialize(value: unknown): Roll {
    return Roll.fromJSON(String(value));
  }
}

export class ChatMessage extends HostDocument {
  static override documentName: DocumentName = "ChatMessage";

  declare author: User | null;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare timestamp: number;

  static override defineSchema(): Schema {
    const id = (): DocumentIdField => new DocumentIdField();
    return {
      ...field.identity(),
      ...field.subtype("ChatMessage", "base"),
      style: field.oneOf(0, [0, 1, 2, 3]),
      author: new field.ForeignDocumentField({
        documentName: "User",
        initial: () => session.user?.id ?? null,
      }),
      timestamp: field.number(undefined, { initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: field.group({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: field.ids(),
      blind: field.flag(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true }),
      emote: field.flag(),
      _stats: field.opaque(),
    };
  }

  static override migrateData(source: Data): Data {
    retireKeys(source, "The ChatMessage field", { user: "author", roll: "rolls" });
    return super.migrateData(source);
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const character = actor ?? (token ? null : me().character);
    const placed =
      character?.token ??
      character?.getDependentTokens({ scenes: world.scenes.viewed ?? [] }).find(({ id }) => id);
    const speaking = (token instanceof Token ? token.document : token) ?? placed;
    return {
      scene: (speaking?.parent ?? scene ?? world.scenes.viewed)?.id ?? null,
      actor: speaking?.actorId ?? character?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? (speaking ?? character ?? me()).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return world.scenes.get(scene)?.tokens.get(token)?.actor ?? world.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return world.users.filter((user) => user.isGM);
    if (wanted === "players") return world.users.players;
    return world.users.filter((user) =>
      [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted),
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? (this.speakerActor ?? this.author)?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === me();
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll is visible to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(me().key);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(me().key) || (this.isAuthor && !this.blind);
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = getProperty(this.system, "renderHTML") as
      ((options: Data) => Promise<HTMLElement>) | undefined;
    const html = await (own ? own.call(this.system, options) : messageElement(this));
    const context = own
      ? []
      : [{ message: this.toObject(false), user: me(), author: this.author, alias: this.alias }];
    Hooks.callAll("renderChatMessageHTML", this, html, ...context);
    return html;
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options);
    // v13 applies the option to roll messages only.
    if (mode && (this.isRoll || session.generation >= 14))
      this.updateSource(withMode({ whisper: this.whisper }, mode));
    return undefined;
  }
}
