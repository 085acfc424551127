// JSON from strangers: decoding it, checking its shape and walking it.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { messageOf } from "../../rules/shared/rules.ts";
import { checkFileSize, LIMITS } from "./limits.ts";
import { Problem, type ProblemReason } from "./problem.ts";

export type Data = Record<string, unknown>;

/** Converters sometimes quote their numbers and their booleans. */
export const Numeric = v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]);
export const Flag = v.union([
  v.boolean(),
  v.pipe(
    v.picklist(["true", "false"]),
    v.transform((text) => text === "true"),
  ),
]);

export const between = (min: number, max: number) => v.pipe(Numeric, v.minValue(min), v.maxValue(max));
export const many = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function dataOf(value: unknown): Data {
  return isData(value) ? value : {};
}

export function listOf(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isData) : [];
}

/** Parsing takes memory by the value, not by the byte, so the marks that can start one are counted first. */
function checkValues(text: string): void {
  let count = 0;
  for (const mark of "{[,") {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++count > LIMITS.values) throw new Problem("tooIntricate");
    }
  }
}

/** `foreign` is the reason to give for a file that is no JSON object at all. */
export function readJson(bytes: Uint8Array, foreign: ProblemReason): Data {
  checkFileSize(bytes.length);
  // UTF-8, unless a byte-order mark says otherwise, as it does in what Windows saves as "Unicode".
  const text = legacyHookDecode(bytes);
  if (!/^\s*\{\s*("|\}|$)/.test(text)) throw new Problem(foreign);
  checkValues(text);
  try {
    return JSON.parse(text) as Data;
  } catch (error) {
    throw new Problem("brokenJson", { cause: messageOf(error) });
  }
}

export function shaped<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw new Problem("badField", { field: v.getDotPath(result.issues[0]) ?? "" });
}

/**
 * A copy in which `change` has seen every value, outermost first, with the key that holds it or its list.
 * A value that it turns into `undefined` is left out.
 */
export function rewrite<T>(root: T, change: (value: unknown, key: string) => unknown): T {
  function visit(given: unknown, key: string, depth: number): unknown {
    if (depth > LIMITS.depth) throw new Problem("tooIntricate");
    const value = change(given, key);
    if (Array.isArray(value)) {
      return value.map((each) => visit(each, key, depth + 1)).filter((each) => each !== undefined);
    }
    if (!isData(value)) return value;
    const entries = Object.entries(value).map(([name, each]) => [name, visit(each, name, depth + 1)]);
    return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
  }
  return visit(root, "", 0) as T;
}
