/**
 * Templates travel on the socket, as Foundry's do. Foundry compiles them in each browser; here that is done once
 * for every tab of every world, because compiling is a large part of what a new tab costs.
 */
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { locate, type Site } from "./http.ts";

/** By the template's text, so that a file that is saved again is never stale. */
const compiled = new Map<string, string>();

function read(folders: Site["folders"], path: string): string {
  try {
    return readFileSync(locate(folders, path.replace(/^\/?/, "/")), "utf8");
  } catch (cause) {
    throw new Error(`The template ${path} does not exist.`, { cause });
  }
}

/** The source of an expression, whose value `Handlebars.template` takes. */
export function compileTemplate(folders: Site["folders"], path: string): string {
  const text = read(folders, path);
  const code = compiled.get(text) ?? (Handlebars.precompile(text, { preventIndent: true }) as string);
  compiled.set(text, code);
  return code;
}
