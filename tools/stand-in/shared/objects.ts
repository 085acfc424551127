/** The object helpers that Foundry publishes in `foundry.utils`. */

export type Data = Record<string, unknown>;

/** True for plain objects only: instances are values, never merged into. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function dataOf(value: unknown): Data {
  return isData(value) ? value : {};
}

export function listOf(value: unknown): Data[] {
  return isList(value) ? value.filter(isData) : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isSafeKey(key: string): boolean {
  return key !== "__proto__" && key !== "constructor" && key !== "prototype";
}

export function deepClone<T>(value: T): T {
  if (isList(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  if (!isData(a) || !isData(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => isEqual(a[key], b[key]));
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (isList(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isData(value) && Object.keys(value).length === 0;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object !== "object" || object === null || !path) return undefined;
  if (path in object) return Reflect.get(object, path);
  const dot = path.indexOf(".");
  return dot < 0 ? undefined : getProperty(Reflect.get(object, path.slice(0, dot)), path.slice(dot + 1));
}

export function hasProperty(object: unknown, path: string): boolean {
  if (typeof object !== "object" || object === null || !path) return false;
  if (path in object) return true;
  const dot = path.indexOf(".");
  return dot >= 0 && hasProperty(Reflect.get(object, path.slice(0, dot)), path.slice(dot + 1));
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || !keys.every(isSafeKey)) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (isList(value)) return value.map(expand);
  if (!isData(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expand(inner));
  return expanded;
}

export function expandObject(data: Data): Data {
  return dataOf(expand(data));
}

export function flattenObject(data: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(data)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (inner && !(key in original)) continue;
    if (isData(before) && isData(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!isEqual(before, value)) diff[key] = value;
  }
  return diff;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const target = options.inplace === false ? deepClone(original) : original;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = target[key];
    if (options.performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (!Object.hasOwn(target, key)) {
      if (insertKeys) target[key] = value;
    } else if (recursive && isData(current) && isData(value)) {
      mergeObject(current, value, { ...options, insertKeys: insertValues, inplace: true });
    } else if (overwrite || current === undefined) target[key] = value;
  }
  return target;
}
