import type { DocumentName } from "../../shared/catalogue.ts";
import { type Data, isList } from "../../shared/objects.ts";
import { device } from "../core/device.ts";
import type { Collection } from "../core/collection.ts";
import { DOOR_STATES, DOOR_TYPES } from "../core/constants.ts";
import { isV14, me, session } from "../core/session.ts";
import { Signal } from "../core/signal.ts";
import { strict } from "../core/strict.ts";
import { ArrayField, type Schema, type SchemaField, SetField } from "../data/containers.ts";
import { ColorField, DataField, DocumentIdField } from "../data/fields.ts";
import { HostDocument } from "./document.ts";
import { type DarknessRange, globalLightData, type LightData, lightData } from "./light-data.ts";
import { EmbeddedCollectionField, flag, group, identity, image, integer, listed } from "./schemas.ts";
import { name, number, oneOf, opaque, ownership, text } from "./schemas.ts";
import type { TokenDocument } from "./token.ts";
import { world } from "./world.ts";

declare module "../core/classes.ts" {
  interface Classes {
    Scene: Scene;
  }
}

export const lightingChanged = new Signal();
export const viewRequested = new Signal<[Scene | undefined]>();

type Dimensions = Record<
  "width" | "height" | "size" | "distance" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight",
  number
>;

function onLevels(): Schema {
  return isV14() ? { levels: new SetField(new DocumentIdField()) } : {};
}

function tint(hue: number): SchemaField {
  return group({ hue: number(hue, { min: 0, max: 1 }), intensity: number(0, { min: 0, max: 1 }) });
}

function backdrop(): Schema {
  if (isV14()) return { levels: new EmbeddedCollectionField("Level"), initialLevel: new DocumentIdField() };
  return {
    background: group({ src: image() }),
    backgroundColor: new ColorField({ initial: "#999999" }),
    foreground: image(),
  };
}

export class Scene extends HostDocument {
  static override documentName: DocumentName = "Scene";

  declare active: boolean;
  declare tokenVision: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: { type: number; size: number; distance: number };
  declare environment: {
    darknessLevel: number;
    globalLight: { enabled: boolean; darkness: DarknessRange };
    dark: { hue: number; intensity: number };
  };
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<WallDocument>;
  declare lights: Collection<AmbientLightDocument>;
  declare notes: Collection<NoteDocument>;
  declare levels?: Collection<Level>;
  declare initialLevel?: string | null;

  static override defineSchema(): Schema {
    const grid = session.manifest.grid ?? {};
    return {
      ...listed(),
      ...backdrop(),
      active: flag(),
      navigation: flag(true),
      navName: text(),
      thumb: image(),
      width: integer(4000, { positive: true }),
      height: integer(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5, step: 0.05 }),
      initial: opaque(),
      grid: group({
        type: integer(Number(grid.type ?? 1)),
        size: integer(100, { min: 20 }),
        distance: number(Number(grid.distance ?? 1), { positive: true }),
        units: text(typeof grid.units === "string" ? grid.units : ""),
        color: new ColorField({ initial: "#000000" }),
        alpha: number(0.2, { min: 0, max: 1 }),
      }),
      tokenVision: flag(true),
      fog: group(isV14() ? { mode: integer(1) } : { exploration: flag(true) }),
      environment: group({
        darknessLevel: number(0, { min: 0, max: 1 }),
        globalLight: globalLightData(),
        base: tint(0),
        dark: tint(257 / 360),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      lights: new EmbeddedCollectionField("AmbientLight"),
      notes: new EmbeddedCollectionField("Note"),
      journal: new DocumentIdField(),
      ownership: ownership(),
    };
  }

  get dimensions(): Dimensions {
    const { size, distance } = this.grid;
    const pad = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [pad(this.width), pad(this.height)];
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    return {
      width,
      height,
      size,
      distance,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
    };
  }

  get isView(): boolean {
    return this === world.scenes.viewed;
  }

  /** The stand-in's own. It shows one Level of a scene, and version 13 has none. */
  get shownLevel(): Level | undefined {
    return this.levels?.get(this.initialLevel) ?? this.levels?.contents[0];
  }

  async activate(): Promise<HostDocument | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  /** The stand-in's own. On v14 a player has a Level to view only where they observe a token. */
  get hasAvailableLevel(): boolean {
    if (!isV14() || me().isGM || !this.tokenVision) return true;
    return this.tokens.some(({ actor }) => actor?.testUserPermission(me(), "OBSERVER") ?? false);
  }

  view(): Promise<this> {
    viewRequested.send(this);
    return Promise.resolve(this);
  }

  override _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if (!("active" in data) && !world.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
}

export class Level extends HostDocument {
  static override documentName: DocumentName = "Level";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: name(),
      elevation: opaque(),
      background: group({ src: image(), color: new ColorField({ initial: "#999999" }) }),
      foreground: group({ src: image() }),
      sort: integer(0),
    };
  }
}

export class WallDocument extends HostDocument {
  static override documentName: DocumentName = "Wall";

  declare c: [number, number, number, number];
  declare sight: number;
  declare light: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const senses = [0, 10, 20, 30, 40];
    const validate = (c: unknown): boolean => isList(c) && c.length === 4 && c.every(Number.isInteger);
    return {
      ...identity(),
      ...onLevels(),
      c: new ArrayField(new DataField(), { validate }),
      light: oneOf(20, senses),
      sight: oneOf(20, senses),
      sound: oneOf(20, senses),
      move: oneOf(20, [0, 20]),
      dir: oneOf(0, [0, 1, 2]),
      door: oneOf(DOOR_TYPES.NONE, DOOR_TYPES),
      ds: oneOf(DOOR_STATES.CLOSED, DOOR_STATES),
      doorSound: text(),
      threshold: opaque(),
    };
  }
}

export class AmbientLightDocument extends HostDocument {
  static override documentName: DocumentName = "AmbientLight";

  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare rotation: number;
  declare walls: boolean;
  declare config: LightData;

  /** Only the viewed scene's lights are on the canvas. */
  get object(): object | null {
    const initializeLightSource = (): void => {
      lightingChanged.send();
    };
    return !device.noCanvas && this.parent === world.scenes.viewed
      ? strict("AmbientLight", { initializeLightSource })
      : null;
  }

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...onLevels(),
      x: integer(0),
      y: integer(0),
      rotation: number(0),
      walls: flag(true),
      vision: flag(),
      hidden: flag(),
      config: lightData(),
    };
  }
}

export class NoteDocument extends HostDocument {
  static override documentName: DocumentName = "Note";

  declare x: number;
  declare y: number;
  declare text: string;
  declare iconSize: number;
  declare global: boolean;
  declare entryId: string | null;
  declare pageId: string | null;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...onLevels(),
      x: integer(0),
      y: integer(0),
      entryId: new DocumentIdField(),
      pageId: new DocumentIdField(),
      text: text(),
      texture: group({ src: image("icons/svg/book.svg") }),
      iconSize: integer(40, { min: 32 }),
      global: flag(),
    };
  }

  get entry(): HostDocument | undefined {
    return world.journal.get(this.entryId);
  }

  get page(): HostDocument | undefined {
    return this.entry?.childNamed("JournalEntryPage", this.pageId ?? "");
  }

  get label(): string {
    return this.text || ((this.page ?? this.entry)?.name ?? "Unknown");
  }
}
