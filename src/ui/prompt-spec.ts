// What a prompt asks, and how its answers become a request.
import type { Outcome } from "../referee/referee.ts";
import type { Refusal } from "../rules/shared/rules.ts";
import type { Point } from "../rules/scene/types.ts";
import type { Palette } from "./windows.ts";

export interface PromptOption {
  /** One option of each group is chosen, or any number in a `multiple` section. A group may span rows. */
  group: string;
  label: string;
  note?: string;
  /** Merged into the request when chosen. Lists are joined. */
  patch: object;
  checked?: boolean;
  /** Where it is on the map, and what it is called there if not by its label. */
  at?: Point | undefined;
  marker?: string;
}

export interface PromptRow {
  name?: string;
  img?: string;
  note?: string;
  options: PromptOption[];
}

export interface PromptSection {
  legend: string;
  rows: PromptRow[];
  multiple?: boolean;
  /** Lets the user choose on the map instead. It resolves to one of the section's options, or to a new one. */
  pick?: ((options: PromptOption[]) => Promise<PromptOption | undefined>) | undefined;
}

export interface PromptSpec<Request> {
  /** Asking again with the same key raises the open window instead of opening another. */
  key: string;
  face: Palette;
  title: string;
  intro: string;
  sections?: PromptSection[];
  text?: { field: string; label: string; placeholder: string; limit: number; value?: string };
  toggle?: { field: string; label: string };
  confirm: string;
  request: Request;
  check: (request: Request) => Refusal | null;
  submit: (request: Request) => Promise<Outcome>;
}

export function optionsOf({ rows }: PromptSection): PromptOption[] {
  return rows.flatMap(({ options }) => options);
}

export function mergePatches(patches: object[]): object {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of patches.flatMap<[string, unknown]>(Object.entries)) {
    const earlier = merged[key];
    if (Array.isArray(earlier)) merged[key] = earlier.concat(value);
    else if (earlier && typeof earlier === "object") merged[key] = { ...earlier, ...(value as object) };
    else merged[key] = value;
  }
  return merged;
}
