// A face as plain data. It holds only ids, which are looked up and never copied into a drawing.
import * as v from "valibot";

export const Id = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9-]{1,32}$/, "must be up to 32 lower-case letters, digits and hyphens"),
);

export const Face = v.strictObject({
  skin: Id,
  age: Id,
  head: Id,
  eyes: Id,
  eyeColour: Id,
  brows: Id,
  nose: Id,
  mouth: Id,
  makeup: Id,
  hair: Id,
  hairColour: Id,
  facialHair: Id,
  clothes: Id,
  clothesColour: Id,
  accessory: Id,
  earrings: Id,
  pose: Id,
  lighting: Id,
});
export type Face = v.InferOutput<typeof Face>;
export type FaceField = keyof Face;

/** In the order in which a portrait builder lists them. */
export const FACE_FIELDS = Object.keys(Face.entries) as FaceField[];

/** A face or a hint names an option that the kit lacks. */
export class UnknownOption extends Error {
  constructor(field: FaceField, id: string) {
    super(`"${id}" is not a choice of ${field}`);
    this.name = "UnknownOption";
  }
}
