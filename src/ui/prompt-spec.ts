// What a prompt asks, and how the answers fill in its draft.
import type { Outcome } from "../referee/referee.ts";
import type { Refusal } from "../rules/shared/rules.ts";
import type { Palette } from "./windows.ts";

export interface PromptOption<Fields> {
  /** One option of each group is chosen, or any number in a `multiple` section. A group may span rows. */
  group: string;
  label: string;
  note?: string;
  /** Merged into the draft when chosen. Lists are joined. */
  patch: Partial<Fields>;
  checked?: boolean;
}

export interface PromptRow<Fields> {
  name?: string;
  img?: string;
  note?: string;
  options: PromptOption<Fields>[];
}

export interface PromptSection<Fields> {
  legend: string;
  rows: PromptRow<Fields>[];
  multiple?: boolean;
}

/** What is known before the user answers, and what becomes of it afterwards. */
export interface Draft<Fields> {
  fields: Fields;
  whyNot: (fields: Fields) => Refusal | null;
  submit: (fields: Fields) => Promise<Outcome>;
}

export interface PromptSpec<Fields> {
  /** Asking again with the same key raises the open window instead of opening another. */
  key: string;
  palette: Palette;
  title: string;
  intro: string;
  sections?: PromptSection<NoInfer<Fields>>[];
  text?: { field: keyof NoInfer<Fields>; label: string; placeholder?: string; limit: number; value?: string };

  /** A second text, which is asked for only with some answers. */
  followUp?: NonNullable<PromptSpec<Fields>["text"]> & { when: (fields: NoInfer<Fields>) => boolean };
  /** Another way out, which also closes the question. */
  other?: { label: string; press: () => Promise<Outcome> } | undefined;
  confirm: string;
  draft: Draft<Fields>;
}

export function optionsOf<Fields>({ rows }: PromptSection<Fields>): PromptOption<Fields>[] {
  return rows.flatMap(({ options }) => options);
}

export function withPatches<Fields extends object>(fields: Fields, patches: object[]): Fields {
  const merged = { ...fields } as Record<string, unknown>;
  for (const [key, value] of patches.flatMap<[string, unknown]>(Object.entries)) {
    const earlier = merged[key];
    if (Array.isArray(earlier)) merged[key] = earlier.concat(value);
    else if (earlier && typeof earlier === "object") merged[key] = { ...earlier, ...(value as object) };
    else merged[key] = value;
  }
  return merged as Fields;
}
