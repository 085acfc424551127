// `scenario.json`: an Adventure's data in a versioned envelope. See docs/scenarios.md.
import * as v from "valibot";
import { listOf, readJson, shaped, type Data } from "../files/json.ts";
import { checkCounts, checkDataSize } from "../files/limits.ts";
import { checkNesting } from "../files/nesting.ts";
import { Problem } from "../files/problem.ts";
import { checkSubtypes } from "./subtypes.ts";

export const FORMAT = "scream-the-horror/scenario";
/** Version 1 had no playlists and no outline, and is read as it is. */
export const FORMAT_VERSION = 2;
export const SCENARIO_FILE = "scenario.json";

/** What a shared scenario holds. Macros are absent on purpose. */
export const SHARED_KINDS = ["scenes", "actors", "journal", "tables", "playlists", "items"] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

/** Every collection of an Adventure with its document's name, in an order that creates the linked first. */
export const DOCUMENT_NAMES = {
  folders: "Folder",
  items: "Item",
  actors: "Actor",
  journal: "JournalEntry",
  tables: "RollTable",
  playlists: "Playlist",
  macros: "Macro",
  cards: "Cards",
  scenes: "Scene",
  combats: "Combat",
} as const;
export type Kind = keyof typeof DOCUMENT_NAMES;

export interface Source extends Data {
  _id: string;
  name: string;
}

export interface Entry<K extends Kind = Kind> {
  kind: K;
  source: Source;
}

export interface AdventureData extends Source, Partial<Record<Kind, Source[]>> {
  img: string | null;
  caption: string;
  description: string;
  flags: Data;
}

export interface Scenario {
  format: typeof FORMAT;
  version: number;
  /** The module's id. */
  id: string;
  /** The Foundry that wrote the documents; an older one cannot read them. */
  core: string;
  adventure: AdventureData;
}

const Id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
const Name = v.pipe(v.string(), v.trim(), v.nonEmpty());
const Sources = v.optional(
  v.pipe(
    v.array(v.looseObject({ _id: Id, name: Name })),
    v.check((sources) => new Set(sources.map(({ _id }) => _id)).size === sources.length),
  ),
  [],
);

const ScenarioSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, FORMAT_VERSION]),
  id: v.pipe(v.string(), v.maxLength(100), v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/)),
  core: v.pipe(v.string(), v.regex(/^\d{2,3}\.\d{1,4}$/)),
  adventure: v.object({
    _id: Id,
    name: Name,
    img: v.nullish(v.string(), null),
    caption: v.optional(v.string(), ""),
    description: v.optional(v.string(), ""),
    flags: v.optional(v.record(v.string(), v.unknown()), {}),
    folders: Sources,
    items: Sources,
    actors: Sources,
    journal: Sources,
    tables: Sources,
    playlists: Sources,
    scenes: Sources,
  }),
});

export function entriesOf(adventure: AdventureData): Entry[] {
  const kinds = Object.keys(DOCUMENT_NAMES) as Kind[];
  return kinds.flatMap((kind) => (adventure[kind] ?? []).map((source) => ({ kind, source })));
}

/** Checks the shape and the limits. The text is not safe until `cleanScenario` has seen it. */
export function readScenario(bytes: Uint8Array, mostBytes?: number): Scenario {
  checkDataSize(bytes.length, mostBytes);
  const json = readJson(bytes, "notAScenario");
  if (json.format !== FORMAT) throw new Problem("notAScenario");
  if (typeof json.version === "number" && json.version > FORMAT_VERSION) {
    throw new Problem("newerScenario", { version: json.version, known: FORMAT_VERSION });
  }
  const scenario = shaped(ScenarioSchema, json);
  for (const { walls, lights } of scenario.adventure.scenes) {
    checkCounts(listOf(walls).length, listOf(lights).length);
  }
  checkSubtypes(scenario.adventure);
  checkNesting(scenario.adventure);
  return scenario;
}

/** Without indentation, which would count toward the limit and can multiply a file's size. */
export function writeJson(value: Scenario | Data): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(`${JSON.stringify(value)}\n`);
}
