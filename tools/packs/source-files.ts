import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type * as v from "valibot";
import { parse } from "yaml";
import { SourceError, stemOf, validate, type Sources } from "../../src/content/files/sources.ts";
import { ROOT } from "../project.js";

interface IconSet {
  icons: Partial<Record<string, { body: string }>>;
}

const require = createRequire(import.meta.url);

/** The sources as files under a folder. */
export class SourceFiles implements Sources {
  readonly #root: string;

  constructor(root: string = ROOT) {
    this.#root = root;
  }

  text(file: string): string {
    try {
      // Line ends must not depend on how git checked the file out.
      return legacyHookDecode(readFileSync(path.join(this.#root, file))).replaceAll("\r\n", "\n");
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
      if (!/^[a-z0-9-]+$/.test(stemOf(name))) {
        throw new SourceError(file, "name it with lower-case letters, digits and hyphens");
      }
      return file;
    });
  }

  icon(name: string): string | undefined {
    return (require("@iconify-json/game-icons/icons.json") as IconSet).icons[name]?.body;
  }
}
