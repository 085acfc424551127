export interface Point {
  x: number;
  y: number;
}

/** By its top-left corner, in the scene's pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

export type DoorState = "closed" | "open" | "locked";

export interface WallState {
  id: string;
  from: Point;
  to: Point;
  /** Null for a plain wall. */
  door: DoorState | null;
  secret: boolean;
}

export interface LightState extends Point {
  id: string;
  off: boolean;
}

export interface TokenState extends Box {
  id: string;
  /** Null unless the token is linked. */
  actor: string | null;
  isHorror: boolean;
  /** A copy of The Horror that a Move put there. */
  apparition: boolean;
  /** A dead character's. */
  body: boolean;
  hidden: boolean;
  /** Degrees clockwise; at 0 a token faces down the map. */
  rotation: number;
}

export interface Tint {
  hue: number;
  intensity: number;
}

export interface Mood {
  darknessLevel: number;
  base: Tint;
  dark: Tint;
}

/** A scene, as far as the rules need it. */
export interface SceneState {
  id: string;
  bounds: Box;
  gridSize: number;
  /** Whether tokens stand on squares, rather than on hexes or anywhere. */
  squares: boolean;
  walls: WallState[];
  lights: LightState[];
  tokens: TokenState[];
  mood: Mood;
  /** Whether all of it is lit, whatever its lights. */
  daylight: boolean;
  /** Whether players see only what their tokens do. */
  limitsSight: boolean;
  /** What Moves did to it in another night, or to the scene that it is a copy of. */
  inherited?: Edit[];
}

export interface EditValues {
  door: DoorState;
  lampOff: boolean;
  /** Kept on the Night alone: each client flickers its own lights, if its user allows. */
  flicker: boolean;
  hidden: boolean;
  position: Point;
  /** Where a token of The Horror that a Move made stands, or null if there is none. */
  apparition: Point | null;
  mood: Mood;
  daylight: boolean;
  playing: boolean;
}

export type EditKind = keyof EditValues;

/** The kinds that a Move can make for a while, until the GM ends them. */
export type TemporaryEdit = Exclude<EditKind, "hidden" | "position">;

/** One change to one thing on a scene. It holds both values, so it can be made, repeated or reversed. */
export type Edit<Kind extends EditKind = EditKind> = {
  [K in Kind]: { kind: K; scene: string; id: string; before: EditValues[K]; after: EditValues[K] };
}[Kind];

/** What Moves have done to one thing: `edit` runs from before the first of them to after the last. */
export interface Haunting {
  edit: Edit;
  /** The step and the Move that last changed it. */
  step: string;
  move: string;
  /** The value that it takes when the GM ends it; null for a change that lasts. */
  ending: { value: Edit["after"] } | null;
}
