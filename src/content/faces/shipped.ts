// The kit as one file, which the browser fetches when it first draws a face.
import * as v from "valibot";
import { validate } from "../files/sources.ts";
import { Choices, kitOf, type FaceKit } from "./kit.ts";

/** Its path under the system's `assets/`. */
export const FACES_ASSET = "faces.json";

const Shipped = v.object({
  choices: v.object(Choices.entries),
  parts: v.record(v.string(), v.object({ markup: v.string(), file: v.string(), needs: v.array(v.string()) })),
});

export function writeFaceKit({ choices, parts }: FaceKit): string {
  // Parsing drops the choices that are in code.
  return JSON.stringify(v.parse(Shipped, { choices, parts: Object.fromEntries(parts) }));
}

/** Takes the file's parsed JSON. Throws a `SourceError` if it is not a kit. */
export function readFaceKit(data: unknown): FaceKit {
  const { choices, parts } = validate(FACES_ASSET, Shipped, data);
  return kitOf(choices, new Map(Object.entries(parts)));
}
