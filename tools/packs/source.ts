import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { parse } from "yaml";

export const PROJECT_ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const Text = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be empty"));
export const Colour = v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/, 'must be a colour such as "#ff3d81"'));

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

export function slugOf(file: string): string {
  return path.parse(file).name;
}

/** Reads sources by their path in the project, which is also how errors name them. */
export class Sources {
  readonly #root: string;

  constructor(root: string = PROJECT_ROOT) {
    this.#root = root;
  }

  text(file: string): string {
    try {
      // Line ends must not depend on how git checked the file out.
      return readFileSync(path.join(this.#root, file), "utf8")
        .replace(/^\uFEFF/, "")
        .replaceAll("\r\n", "\n");
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new SourceError(file, code === "ENOENT" ? "the file is missing" : message);
    }
  }

  /** Reads YAML, and so JSON too. */
  data<S extends v.GenericSchema>(file: string, schema: S): v.InferOutput<S> {
    const text = this.text(file);
    let data: unknown;
    try {
      data = parse(text);
    } catch (error) {
      throw new SourceError(file, (error as Error).message);
    }
    return validate(file, schema, data);
  }

  /** Every entry of a folder. A stray file is an error, or a mistyped name would silently ship nothing. */
  list(folder: string, extension: string): string[] {
    const names = readdirSync(path.join(this.#root, folder)).filter((name) => !name.startsWith("."));
    return names.sort().map((name) => {
      const file = `${folder}/${name}`;
      if (!name.endsWith(extension)) throw new SourceError(file, `this folder takes only ${extension} files`);
      if (!/^[a-z0-9-]+$/.test(slugOf(name))) {
        throw new SourceError(file, "name it with lower-case letters, digits and hyphens");
      }
      return file;
    });
  }
}
