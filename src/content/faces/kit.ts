// Reads and checks the choices and drawings that faces are made from.
import * as v from "valibot";
import { PARTS } from "../art/portrait.ts";
import { Colour, SourceError, type Sources } from "../files/sources.ts";
import { Face, FACE_FIELDS, Id, UnknownOption, type FaceField } from "./face.ts";
import { readParts, type Part } from "./parts.ts";
import { ERAS, LIGHTINGS, POSES } from "./staging.ts";

const CHOICES = "packs/art/faces.yaml";
const DRAWINGS = "packs/art/faces";

export const LOOKS = ["feminine", "masculine"] as const;
export type Look = (typeof LOOKS)[number];

/** A random face settles these in turn, so a `when` may name only an earlier one, and a `then` a later one. */
export const TRAITS = [
  ...(["era", "look", "age", "skin", "clothes", "clothesColour", "hair", "hairColour", "head"] as const),
  ...(["eyes", "eyeColour", "brows", "nose", "mouth", "makeup", "facialHair", "accessory"] as const),
  ...(["earrings", "pose", "lighting"] as const),
] as const satisfies (FaceField | "era" | "look")[];
export type Trait = (typeof TRAITS)[number];

const Condition = v.optional(v.record(v.picklist(TRAITS), v.array(Id)), {});
const Drawn = v.strictObject({
  when: Condition,
  then: Condition,
  weight: v.optional(v.pipe(v.number(), v.minValue(0, "must not be negative")), 1),
  colour: v.optional(Colour),
  shade: v.optional(Colour),
  light: v.optional(Colour),
  lips: v.optional(Colour),
  /** Of a head that needs the broad neck. */
  broad: v.optional(v.boolean()),
});
export type Choice = v.InferOutput<typeof Drawn>;

const drawn = v.record(Id, Drawn);
const coloured = v.record(Id, v.required(Drawn, ["colour"]));
export const Choices = v.strictObject({
  skin: v.record(Id, v.required(Drawn, ["colour", "shade", "light", "lips"])),
  age: drawn,
  head: drawn,
  eyes: drawn,
  eyeColour: coloured,
  brows: drawn,
  nose: drawn,
  mouth: drawn,
  makeup: drawn,
  hair: drawn,
  hairColour: v.record(Id, v.required(Drawn, ["colour", "light"])),
  facialHair: drawn,
  clothes: drawn,
  clothesColour: coloured,
  accessory: drawn,
  earrings: drawn,
});

/** How the ids of each drawn field's parts begin, as in `hair-afro`. */
export const PREFIXES = {
  age: "age",
  head: "face",
  eyes: "eyes",
  brows: "brows",
  nose: "nose",
  mouth: "mouth",
  hair: "hair",
  facialHair: "whiskers",
  clothes: "clothes",
  accessory: "accessory",
  earrings: "earrings",
} satisfies Partial<Record<FaceField, string>>;
export type DrawnField = keyof typeof PREFIXES;

/** How a part's id may end: it then goes behind the neck, on the clothes, or on the skin below the features. */
export const LAYERS = ["", "-back", "-body", "-under"] as const;
export type Layer = (typeof LAYERS)[number];

export interface FaceKit {
  choices: v.InferOutput<typeof Choices> & Record<"pose" | "lighting", Record<string, Choice>>;
  parts: ReadonlyMap<string, Part>;
}

export interface FaceOption {
  id: string;
  /** For a swatch, if the option is a colour. */
  colour?: string;
}

function loadParts(sources: Sources): Map<string, Part> {
  const parts = new Map<string, Part>();
  for (const file of [PARTS, ...sources.list(DRAWINGS, ".svg")]) {
    for (const [id, part] of readParts(sources, file)) {
      const other = parts.get(id);
      if (other) throw new SourceError(file, `"#${id}" is already in ${other.file}`);
      parts.set(id, part);
    }
  }
  for (const [id, { file, needs }] of parts) {
    const missing = needs.find((need) => !parts.has(need));
    if (missing !== undefined) throw new SourceError(file, `"#${id}" uses "#${missing}", which is no part`);
  }
  return parts;
}

function checkConditions(kit: FaceKit, field: FaceField, id: string, choice: Choice): void {
  for (const side of ["when", "then"] as const) {
    for (const [trait, ids] of Object.entries(choice[side]) as [Trait, string[]][]) {
      const where = `${field}.${id}.${side}.${trait}`;
      const gap = TRAITS.indexOf(trait) - TRAITS.indexOf(field);
      if (side === "when" ? gap >= 0 : gap <= 0) {
        throw new SourceError(CHOICES, `${where} is out of turn; the order is ${TRAITS.join(", ")}`);
      }
      const known: readonly string[] =
        trait === "era" ? ERAS : trait === "look" ? LOOKS : Object.keys(kit.choices[trait]);
      const unknown = ids.find((other) => !known.includes(other));
      if (unknown !== undefined) throw new SourceError(CHOICES, `${where} has no choice "${unknown}"`);
    }
  }
}

function checkDrawn({ choices, parts }: FaceKit, field: DrawnField): void {
  for (const id of Object.keys(choices[field])) {
    const part = `${PREFIXES[field]}-${id}`;
    if (id === "none" || LAYERS.some((layer) => parts.has(part + layer))) continue;
    throw new SourceError(CHOICES, `${field}.${id} needs a part "#${part}" in ${DRAWINGS}`);
  }
}

/** A head's first path, to which the `-under` parts are clipped. */
export function outlineOf({ parts }: FaceKit, head: string): string {
  const id = `${PREFIXES.head}-${head}`;
  const part = parts.get(id);
  const path = /<path\b[^>]*\sd="([^"]+)"/.exec(part?.markup ?? "")?.[1];
  if (path === undefined)
    throw new SourceError(part?.file ?? CHOICES, `"#${id}" needs a <path> for its outline`);
  return path;
}

/** Adds the poses and lightings, which are in code. */
export function kitOf(choices: v.InferOutput<typeof Choices>, parts: FaceKit["parts"]): FaceKit {
  const plain = v.parse(Drawn, {});
  const pose = Object.fromEntries([...POSES.keys()].map((id) => [id, plain]));
  const lighting = Object.fromEntries(
    [...LIGHTINGS].map(([id, { glow, era }]) => [id, { ...plain, colour: glow, when: { era: [era] } }]),
  );
  return { choices: { ...choices, pose, lighting }, parts };
}

export function loadFaceKit(sources: Sources): FaceKit {
  const kit = kitOf(sources.data(CHOICES, Choices), loadParts(sources));
  for (const field of FACE_FIELDS) {
    const choices = Object.entries<Choice>(kit.choices[field]);
    if (choices.length === 0) throw new SourceError(CHOICES, `${field} needs at least one choice`);
    for (const [id, choice] of choices) checkConditions(kit, field, id, choice);
  }
  for (const field of Object.keys(PREFIXES) as DrawnField[]) checkDrawn(kit, field);
  for (const head of Object.keys(kit.choices.head)) outlineOf(kit, head);
  return kit;
}

export function choiceOf<F extends FaceField>(
  kit: FaceKit,
  field: F,
  id: string,
): FaceKit["choices"][F][string] {
  // A player sends the id, and "constructor" is in every object.
  if (!Object.hasOwn(kit.choices[field], id)) throw new UnknownOption(field, id);
  return kit.choices[field][id] as FaceKit["choices"][F][string];
}

/** Whether this is a face whose every option is in the kit, and so one that can be drawn. */
export function isFace(kit: FaceKit, data: unknown): data is Face {
  return v.is(Face, data) && FACE_FIELDS.every((field) => Object.hasOwn(kit.choices[field], data[field]));
}

/** Each field's options, in order. */
export function faceOptions(kit: FaceKit): Record<FaceField, FaceOption[]> {
  const optionsOf = (field: FaceField): FaceOption[] =>
    Object.entries<Choice>(kit.choices[field]).map(([id, { colour }]) => (colour ? { id, colour } : { id }));
  return Object.fromEntries(FACE_FIELDS.map((field) => [field, optionsOf(field)])) as Record<
    FaceField,
    FaceOption[]
  >;
}
