// The text that documents and pictures are built from, and how a mistake in it is reported.
import * as v from "valibot";
import { withoutExtension } from "./names.ts";

export const Text = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be empty"));
export const Colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/, 'must be a colour such as "#ff3d81"'));

/** Gives sources by their path in the project, which is also how errors name them. */
export interface Sources {
  text(file: string): string;
  /** A YAML or JSON file, held to `schema` by `validate`. */
  data<S extends v.GenericSchema>(file: string, schema: S): v.InferOutput<S>;
  /** The paths of a folder's files, in order. */
  list(folder: string, extension: string): string[];
  /** The markup of a game-icons icon, 512 units square and filled with `currentColor`. */
  icon(name: string): string | undefined;
}

/** A mistake in a source file. Its message is all that an author needs to fix it. */
export class SourceError extends Error {
  constructor(file: string, cause: string) {
    super(`${file}: ${cause}`);
    this.name = "SourceError";
  }
}

export function validate<S extends v.GenericSchema>(
  file: string,
  schema: S,
  data: unknown,
): v.InferOutput<S> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  throw new SourceError(file, result.issues.map(describeIssue).join("; "));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? "the file";
  if (issue.expected === "never") return `${field} is not a known field`;
  if (issue.received === "undefined") return `${field} is missing`;
  if (issue.kind === "schema") return `${field} must be ${issue.expected ?? "valid"}, not ${issue.received}`;
  return `${field} ${issue.message}`;
}

/** A file's name, without its folder or its extension. */
export function stemOf(file: string): string {
  return withoutExtension(file.slice(file.lastIndexOf("/") + 1));
}
