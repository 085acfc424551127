import language from "../../lang/en.json" with { type: "json" };
import { loadContents } from "../../src/content/documents/contents.ts";
import type { PackDocument } from "../../src/content/documents/document.ts";
import type { JournalData, PageData } from "../../src/content/documents/journal.ts";
import type { Point } from "../../src/rules/scene/types.ts";
import { SYSTEM_ID } from "../../src/rules/shared/system.ts";
import { SourceFiles } from "./source-files.ts";

export interface Table extends PackDocument {
  formula: string;
  results: { name: string; description: string; range: [number, number] }[];
}

export interface Actor extends PackDocument {
  type: string;
  folder: string;
  system: {
    skills: Record<string, number>;
    pools?: Record<string, { max: number }>;
    available?: boolean;
    notes: string;
  };
  items: { name: string; system: { column?: number } }[];
  ownership: { default: number };
}

export interface Scene extends PackDocument {
  folder: string;
  width: number;
  height: number;
  background: { src: string };
  walls: { c: [number, number, number, number]; door: number; ds: number; sight: number }[];
  environment: { darknessLevel: number };
  lights: Point[];
  notes: (Point & { entryId: string; pageId: string; text: string })[];
  tokens: (Point & { actorId: string; hidden: boolean })[];
  flags: Record<string, { background: string; start: Point }>;
}

export interface Adventure extends PackDocument {
  sort: number;
  flags: Record<string, { game?: string; follows?: string }>;
  actors: Actor[];
  scenes: [Scene, ...Scene[]];
  /** The GM's notes, then the handouts. */
  journal: [JournalData, ...JournalData[]];
  folders: (PackDocument & { type: string })[];
}

export const shipped = loadContents(new SourceFiles(), language.SCREAM);
// Test files share this one copy, so none may change it.
for (const object of objectsIn(shipped)) {
  for (const part of [object, ...Object.values(object).filter(Array.isArray)]) Object.freeze(part);
}

export function documentsOf(pack: string): PackDocument[] {
  return shipped.packs[pack]?.documents ?? [];
}

export const scenarios = documentsOf("starter") as Adventure[];

export function isFrights({ flags }: Adventure): boolean {
  return flags[SYSTEM_ID]?.game === "frights";
}

export const frightsScenarios = scenarios.filter(isFrights);
export const screamScenarios = scenarios.filter((scenario) => !isFrights(scenario));

export function pageOf(journal: JournalData, name: string): string {
  return journal.pages.find((page) => page.name === name)?.text.content ?? "";
}

/** The pages that map pins open. */
export function roomsOf(journal: JournalData): PageData[] {
  return journal.pages.filter(({ title }) => title.level === 2);
}

export function headingsIn(html: string): string[] {
  return Array.from(html.matchAll(/<h2>(.*?)<\/h2>/g), ([, heading = ""]) =>
    heading.replaceAll("&#39;", "'"),
  );
}

/** Every object inside a value, at any depth. */
export function objectsIn(value: unknown): Record<string, unknown>[] {
  if (typeof value !== "object" || value === null) return [];
  const inside = Object.values(value).flatMap(objectsIn);
  return Array.isArray(value) ? inside : [value as Record<string, unknown>, ...inside];
}

export function stringsIn(value: unknown): string[] {
  return objectsIn(value).flatMap((object) =>
    Object.values(object).filter((field) => typeof field === "string"),
  );
}
