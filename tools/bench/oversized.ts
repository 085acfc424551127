// A file past each limit. Where the refusal needs the file parsed, the rest of it is nearly as large as allowed.
import { strToU8, zipSync, type Zippable } from "fflate";
import { LIMITS, MEGABYTE } from "../../src/content/files/limits.ts";
import type { ProblemReason } from "../../src/content/files/problem.ts";
import { FORMAT, FORMAT_VERSION } from "../../src/content/scenario/scenario.ts";
import { mapOfSize } from "./big-map.ts";
import { sceneWith } from "./big-scenario.ts";

export interface Oversized {
  kind: "map" | "zip";
  what: string;
  reason: ProblemReason;
  make: () => Uint8Array | string;
}

const ID = "0".repeat(16);
const FULL_MAP = LIMITS.fileBytes - MEGABYTE;

function flatList(bytes: number): string {
  return `{"list":[${"0,".repeat(bytes / 2)}0]}`;
}

function fullMap(from: string, to: string): string {
  return mapOfSize(FULL_MAP, LIMITS.walls).replace(from, to);
}

function zipOf(json: string, others: Zippable = {}): Uint8Array {
  return zipSync({ "scenario.json": strToU8(json), ...others }, { level: 1 });
}

/** Its first scene has all the walls that it may, and the fault comes after that. */
function fullScenario(faulty: Record<string, object[]>): Uint8Array {
  const scenes = [sceneWith(LIMITS.walls), ...(faulty.scenes ?? [])];
  const adventure = { _id: ID, name: "Big", ...faulty, scenes };
  return zipOf(
    JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, id: "big", core: "13.351", adventure }),
  );
}

function withScene(fields: object): Uint8Array {
  return fullScenario({ scenes: [{ _id: ID, name: "Last", ...fields }] });
}

/** Only the table of contents is read, so it need only claim the size. */
function claiming(bytes: number): Uint8Array {
  const zip = Buffer.from(zipOf("{}"));
  zip.writeUInt32LE(bytes, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

const empties = (count: number): object[] => Array<object>(count).fill({});
const files = (count: number): Zippable =>
  Object.fromEntries(empties(count).map((_, name) => [`${name}.png`, new Uint8Array()]));
const nested = (depth: number): unknown => JSON.parse("[".repeat(depth) + "]".repeat(depth));

function row(
  kind: Oversized["kind"],
  what: string,
  reason: ProblemReason,
  make: Oversized["make"],
): Oversized {
  return { kind, what, reason, make };
}

export const OVERSIZED = [
  row("map", "file", "tooBig", () => new Uint8Array(LIMITS.fileBytes + 1)),
  row("map", "values", "tooIntricate", () => flatList(190 * MEGABYTE)),
  row("map", "walls", "tooManyWalls", () => mapOfSize(FULL_MAP, LIMITS.walls + 1)),
  row("map", "lights", "tooManyLights", () =>
    fullMap("{", `{"lights":${JSON.stringify(empties(LIMITS.lights + 1))},`),
  ),
  row("map", "squares", "tooManySquares", () =>
    fullMap('"map_size":{"x":250', `"map_size":{"x":${LIMITS.squares + 1}`),
  ),
  row("map", "pixels", "tooManyPixels", () => fullMap('_grid":64', `_grid":${LIMITS.squarePixels + 1}`)),
  row("zip", "file", "tooBig", () => new Uint8Array(LIMITS.fileBytes + 1)),
  row("zip", "unpacked", "tooBigUnpacked", () => claiming(LIMITS.unpackedBytes + 1)),
  row("zip", "files", "tooManyFiles", () => zipOf("{}", files(LIMITS.zipEntries))),
  row("zip", "data, 190 MB", "tooMuchData", () => zipOf(flatList(190 * MEGABYTE))),
  row("zip", "data, 60 MB", "tooMuchData", () => zipOf(flatList(60 * MEGABYTE))),
  row("zip", "values", "tooIntricate", () => zipOf(flatList(LIMITS.dataBytes - MEGABYTE))),
  row("zip", "walls", "tooManyWalls", () => withScene({ walls: empties(LIMITS.walls + 1) })),
  row("zip", "lights", "tooManyLights", () => withScene({ lights: empties(LIMITS.lights + 1) })),
  row("zip", "depth of data", "tooIntricate", () => withScene({ flags: nested(LIMITS.depth) })),
  row("zip", "depth of HTML", "tooDeepText", () => withScene({ description: "<div>".repeat(200_000) })),
];
