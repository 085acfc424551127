import { loadContents } from "./contents.ts";
import { SYSTEM_ID, type PackDocument } from "./documents.ts";
import type { Journal } from "./journal.ts";
import { Sources } from "./source.ts";

interface Spot {
  x: number;
  y: number;
}

export interface Table extends PackDocument {
  formula: string;
  results: { name: string; description: string; range: [number, number] }[];
}

export interface Actor extends PackDocument {
  type: string;
  folder: string;
  system: { skills: Record<string, number>; available?: boolean; notes: string };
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
  lights: Spot[];
  notes: (Spot & { entryId: string; pageId: string; text: string })[];
  tokens: (Spot & { actorId: string; hidden: boolean })[];
  flags: Record<string, { background: string; start: Spot }>;
}

export interface Adventure extends PackDocument {
  sort: number;
  flags: Record<string, { game?: string }>;
  actors: Actor[];
  scenes: [Scene, ...Scene[]];
  /** The GM's notes, then the handouts. */
  journal: [Journal, ...Journal[]];
  folders: (PackDocument & { type: string })[];
}

export const shipped = loadContents(new Sources());

export function documentsOf(pack: string): PackDocument[] {
  return shipped.packs[pack]?.documents ?? [];
}

export const scenarios = documentsOf("starter") as Adventure[];

export const frightsScenarios = scenarios.filter(({ flags }) => flags[SYSTEM_ID]?.game === "frights");
export const screamScenarios = scenarios.filter((scenario) => !frightsScenarios.includes(scenario));

export function pageOf(journal: Journal, name: string): string {
  return journal.pages.find((page) => page.name === name)?.text.content ?? "";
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
