import { DEFAULT_LEVEL, type DocumentName } from "../../shared/catalogue.ts";
import { syntheticSource } from "../../shared/changes.ts";
import { type Data, dataOf, getProperty } from "../../shared/objects.ts";
import type { Subject } from "../../shared/permissions.ts";
import { device } from "../core/device.ts";
import type { Classes } from "../core/classes.ts";
import { configOf } from "../core/config.ts";
import { DEFAULT_TOKEN, DISPLAY, DISPOSITIONS } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14, me, session } from "../core/session.ts";
import { Signal } from "../core/signal.ts";
import { ObjectField, type Schema } from "../data/containers.ts";
import { ColorField, DocumentIdField, NumberField, StringField } from "../data/fields.ts";
import { DataModel, replaceSource } from "../data/model.ts";
import { HostDocument } from "./document.ts";
import { type LightData, lightData } from "./light-data.ts";
import { hitsWall } from "./movement.ts";
import { flag, group, identity, image, integer, number, oneOf, opaque, text } from "./schemas.ts";
import { world } from "./world.ts";

type Actor = Classes["Actor"];

declare module "../core/classes.ts" {
  interface Classes {
    TokenDocument: TokenDocument;
  }
}

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export const targetsChanged = new Signal();
export const sourcesChanged = new Signal();
export const controlChanged = new Signal();
export const controlledTokens = new Set<Token>();

export function releaseAll(): number {
  const { size } = controlledTokens;
  for (const token of [...controlledTokens]) token.release();
  return size;
}

function appearance(): Schema {
  const bar = (initial: string | null = null): Schema => ({
    attribute: new StringField({ required: true, nullable: true, blank: false, initial }),
  });
  return {
    name: text(),
    displayName: oneOf(DISPLAY.NONE, DISPLAY),
    displayBars: oneOf(DISPLAY.NONE, DISPLAY),
    disposition: oneOf(DISPOSITIONS.HOSTILE, DISPOSITIONS),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: group({
      src: image(DEFAULT_TOKEN),
      scaleX: number(1),
      scaleY: number(1),
      tint: new ColorField(),
    }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    bar1: group(bar(session.manifest.primaryTokenAttribute)),
    bar2: group(bar(session.manifest.secondaryTokenAttribute)),
    sight: group({
      enabled: flag(),
      range: number(0, { nullable: true, min: 0 }),
      angle: number(360),
      visionMode: text("basic"),
    }),
    light: lightData(),
    ring: opaque({ enabled: false }),
    flags: opaque(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return appearance();
  }
}

export class TokenDocument extends HostDocument {
  static override documentName: DocumentName = "Token";

  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare locked: boolean;
  declare rotation: number;
  declare lockRotation: boolean;
  declare sight: { enabled: boolean; range: number | null; angle: number };
  declare light: LightData;
  declare level?: string;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null; tint: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...appearance(),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true, initial: isV14() ? null : {} }),
      x: integer(0),
      y: integer(0),
      elevation: number(0),
      sort: integer(0),
      hidden: flag(),
      locked: flag(),
      ...(isV14() && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }) }),
    };
  }

  get baseActor(): Actor | null {
    return world.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    return base && !this.actorLink ? syntheticActor(this, base) : base;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** Only the viewed scene's tokens are on the canvas. */
  get object(): Token | null {
    if (device.noCanvas || this.parent !== world.scenes.viewed) return null;
    const object = objects.get(this) ?? new Token(this);
    objects.set(this, object);
    return object;
  }

  protected override _subject(): Subject {
    return { ...super._subject(), actor: this.baseActor?._source };
  }

  override childNamed(name: string): HostDocument | undefined {
    return name === "Actor" ? (this.actor ?? undefined) : undefined;
  }

  override _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    if (hitsWall(this, changes, options)) Object.assign(changes, { x: this.x, y: this.y });
    return super._preUpdate(changes, options, user);
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(name: "bar1" | "bar2"): Bar | null {
    const { attribute } = this[name];
    const system = this.actor?.system;
    if (!attribute) return null;
    const stored = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    const found = getProperty(system, attribute);
    if (typeof found === "number")
      return { type: "value", attribute, value: found, editable: stored(attribute) };
    const [value, max] = [getProperty(found, "value"), getProperty(found, "max")];
    if (typeof value !== "number" || typeof max !== "number") return null;
    return { type: "bar", attribute, value, max, editable: stored(`${attribute}.value`) };
  }
}

const objects = new WeakMap<TokenDocument, Token>();
const synthetics = new WeakMap<TokenDocument, { actor: Actor; builtFrom: string }>();

function syntheticActor(token: TokenDocument, base: Actor): Actor {
  const Class = configOf("Actor").documentClass as Classes["ActorClass"];
  const source = syntheticSource(base._source, dataOf(token._source.delta));
  const builtFrom = JSON.stringify(source);
  const known = synthetics.get(token);
  const actor = known?.actor ?? new Class(Class.sourceFrom(source), { parent: token, adopt: true });
  if (known?.builtFrom === builtFrom) return actor;
  // Recorded before preparing, which may well ask the token for its actor.
  synthetics.set(token, { actor, builtFrom });
  replaceSource(actor, Class.sourceFrom(source));
  actor.reset();
  return actor;
}

/** A token as it stands on the canvas. */
export class Token {
  readonly document: TokenDocument;
  /** Set when the map is drawn, so a change's hooks still read the old value. */
  visible = false;
  #sight: { state: string; isObserved: boolean } | undefined;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.key;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  /** A change of ownership is not noticed until the token itself changes, as Foundry's issues 12686 and 14766 report. */
  get isObserved(): boolean {
    const { x, y, hidden, actor } = this.document;
    const state = [x, y, hidden].join();
    if (this.#sight?.state !== state)
      this.#sight = { state, isObserved: actor?.testUserPermission(me(), "OBSERVER") ?? false };
    return this.#sight.isObserved;
  }

  initializeSources(): void {
    this.#sight = undefined;
    sourcesChanged.send();
  }

  get center(): { x: number; y: number } {
    const { x, y, width, height, parent } = this.document;
    const { size } = (parent as Classes["Scene"]).grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }

  get controlled(): boolean {
    return controlledTokens.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    for (const other of releaseOthers ? [...controlledTokens] : []) if (other !== this) other.release();
    if (!this.isOwner || (this.document.hidden && !me().isGM)) return false;
    this.#setControlled(true);
    return true;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    if (controlled) controlledTokens.add(this);
    else controlledTokens.delete(this);
    Hooks.callAll("controlToken", this, controlled);
    controlChanged.send();
  }

  get isTargeted(): boolean {
    return me().targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = me();
    for (const other of releaseOthers ? [...targets] : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", me(), this, targeted);
    targetsChanged.send();
  }
}
