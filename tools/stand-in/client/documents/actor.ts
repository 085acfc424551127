import type { DocumentName } from "../../shared/catalogue.ts";
import {
  type Data,
  dataOf,
  getProperty,
  hasProperty,
  mergeObject,
  setProperty,
} from "../../shared/objects.ts";
import type { Collection } from "../core/collection.ts";
import { configOf, statusEffects } from "../core/config.ts";
import { DEFAULT_TOKEN } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { localize } from "../core/i18n.ts";
import type { Schema } from "../data/containers.ts";
import { EmbeddedDataField } from "../data/model-fields.ts";
import type { ModelContext } from "../data/model.ts";
import { HostDocument } from "./document.ts";
import type { ActiveEffect, Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import { EmbeddedCollectionField, image, listed, ownership, subtype } from "./schemas.ts";
import { PrototypeToken, type Token, TokenDocument } from "./token.ts";
import { packs, world } from "./world.ts";

declare module "../core/classes.ts" {
  interface Classes {
    Actor: Actor;
    ActorClass: typeof Actor;
  }
}

function artworkFor(data: Data): ReturnType<typeof Actor.getDefaultArtwork> {
  return (configOf("Actor").documentClass as typeof Actor).getDefaultArtwork(data);
}

/** Foundry counts a token built for a scene among its actor's dependents, even if it is never saved. */
const unsavedTokens = new WeakMap<Actor, TokenDocument[]>();

export class Actor extends HostDocument {
  static override documentName: DocumentName = "Actor";
  static DEFAULT_ICON = DEFAULT_TOKEN;

  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...subtype("Actor"),
      img: image((data: Data) => artworkFor(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      ownership: ownership(),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent instanceof TokenDocument ? this.parent : null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = Object.keys(configOf("Item").typeLabels);
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  override _initialize(): void {
    super._initialize();
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(
      this.effects.contents.flatMap((effect) => (effect.active ? [...effect.statuses] : [])),
    );
  }

  getRollData(): unknown {
    return this.system;
  }

  async toggleStatusEffect(
    id: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = statusEffects().find((candidate) => candidate.id === id);
    if (!status) throw new Error(`"${id}" is not in CONFIG.statusEffects.`);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (existing.length > 0) {
      if (options.active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ key }) => key),
      );
      return false;
    }
    if (options.active === false) return undefined;
    const effect = { ...status, name: localize(status.name), statuses: [id] };
    const flags = options.overlay ? { flags: { core: { overlay: true } } } : {};
    return (
      await this.createEmbeddedDocuments("ActiveEffect", [{ ...effect, ...flags }], { keepId: true })
    )[0];
  }

  /** Nothing promises that Foundry clamps here, so this does not. */
  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const updates = { [path]: isDelta ? Number(getProperty(this, path)) + value : value };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<HostDocument> {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    const token = new (configOf("Token").documentClass)(source, context) as TokenDocument;
    if (token.parent) unsavedTokens.set(this, [...(unsavedTokens.get(this) ?? []), token]);
    return Promise.resolve(token);
  }

  getDependentTokens({
    scenes,
    linked = false,
  }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const unsaved = unsavedTokens.get(this) ?? [];
    return [scenes ?? [...world.scenes, ...adventureScenes()]]
      .flat()
      .flatMap((scene) => [...unsaved.filter(({ parent }) => parent === scene), ...scene.tokens])
      .filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false): (TokenDocument | Token | null)[] {
    const tokens = this.getDependentTokens({ scenes: world.scenes.viewed ?? [], linked }).filter(
      ({ id }) => id,
    );
    return asDocuments ? tokens : tokens.map(({ object }) => object);
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const artwork = artworkFor(this._source);
    const own = this.img === artwork.img ? artwork.texture.src : this.img;
    const src = texture.src === DEFAULT_TOKEN ? own : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }

  override async _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    // A token that still has the default picture follows the portrait.
    const follows = this.prototypeToken.texture.src === artworkFor(this._source).texture.src;
    if (
      changes.img &&
      follows &&
      !this.isToken &&
      !hasProperty(dataOf(changes.prototypeToken), "texture.src")
    ) {
      setProperty(changes, "prototypeToken.texture.src", changes.img);
    }
    return undefined;
  }

  override render(force = false, context: Data = {}): void {
    super.render(force, context);
    if (this.isToken) return;
    for (const token of this.getDependentTokens())
      if (token.id && !token.actorLink) token.actor?.render(false, context);
  }
}

/** A token registers with its actor when it is built, even inside a compendium's Adventure. */
function adventureScenes(): Scene[] {
  return packs
    .filter(({ documentName }) => documentName === "Adventure")
    .flatMap(({ loaded }) =>
      loaded.flatMap((adventure) => [...(Reflect.get(adventure, "scenes") as Set<Scene>)]),
    );
}
