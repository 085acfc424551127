/**
 * How an update changes a source. Inside the stand-in, on both versions, `-=key` deletes and `==key` replaces;
 * the client translates v14's operators at its edge.
 */
import { childAt, childrenOf, COLLECTIONS, type DocumentName } from "./catalogue.ts";
import {
  type Data,
  dataOf,
  deepClone,
  isData,
  isEmpty,
  isEqual,
  isList,
  isSafeKey,
  listOf,
} from "./objects.ts";

/** Objects merge, arrays are replaced whole, and embedded documents merge by id. Mutates `source`. */
export function applyChanges(source: Data, changes: Data, name?: DocumentName): Data {
  for (const [key, value] of Object.entries(changes)) {
    const field = key.replace(/^(-=|==)/, "");
    const child = childAt(name, key);
    if (value === undefined || !isSafeKey(field)) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(source, field);
    else if (child && isList(value)) source[key] = mergeById(listOf(source[key]), listOf(value), child);
    else if (isData(value)) source[field] = applyChanges(key === field ? dataOf(source[field]) : {}, value);
    else source[field] = deepClone(value);
  }
  return source;
}

function mergeById(documents: Data[], updates: Data[], name: DocumentName): Data[] {
  for (const update of updates) {
    const existing = documents.find(({ _id }) => _id === update._id);
    if (existing) applyChanges(existing, update, name);
    else documents.push(applyChanges({}, update, name));
  }
  return documents;
}

/** What is left of `changes` after cleaning made `after`. With `diff`, unchanged values go as well. */
export function effectiveChanges(
  changes: Data,
  before: Data,
  after: Data,
  diff: boolean,
  name?: DocumentName,
): Data {
  const kept: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const field = key.replace(/^(-=|==)/, "");
    const [was, now] = [before[field], after[field]];
    const child = childAt(name, key);
    if (diff && isEqual(was, now)) continue;
    if (key.startsWith("-=")) kept[key] = null;
    else if (now === undefined) continue;
    else if (child) kept[key] = effectiveEntries(listOf(value), listOf(was), listOf(now), diff, child);
    else if (key === field && isData(value) && isData(was) && isData(now)) {
      kept[key] = effectiveChanges(value, was, now, diff);
    } else kept[key] = deepClone(now);
  }
  return kept;
}

function effectiveEntries(
  updates: Data[],
  before: Data[],
  after: Data[],
  diff: boolean,
  name: DocumentName,
): Data[] {
  return after.flatMap((now) => {
    const was = before.find(({ _id }) => _id === now._id);
    if (!was) return [deepClone(now)];
    const update = updates.find(({ _id }) => _id === now._id);
    const kept = effectiveChanges(update ?? {}, was, now, diff, name);
    return isEmpty(kept) ? [] : [{ ...kept, _id: now._id }];
  });
}

/** The actor of an unlinked token: the world actor with the token's delta laid over it. */
export function syntheticSource(base: Data, delta: Data): Data {
  const source = deepClone(base);
  for (const [key, value] of Object.entries(delta)) {
    if (key === "_id" || value === null) continue;
    if (!childAt("Actor", key)) applyChanges(source, { [key]: value });
    else {
      const own = listOf(deepClone(value));
      const inherited = listOf(source[key]).filter(({ _id }) => !own.some((entry) => entry._id === _id));
      source[key] = [...inherited, ...own.filter((entry) => !entry._tombstone)];
    }
  }
  return source;
}

/** The items and effects that a delta must hold for `syntheticSource` to give those of `actor`. */
export function embeddedDelta(base: Data, actor: Data): Data {
  const delta: Data = {};
  for (const child of childrenOf("Actor")) {
    const key = COLLECTIONS[child];
    const [inherited, wanted] = [listOf(base[key]), listOf(actor[key])];
    delta[key] = [
      ...wanted.filter((entry) => !inherited.some((other) => isEqual(entry, other))),
      ...inherited
        .filter(({ _id }) => !wanted.some((entry) => entry._id === _id))
        .map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
  return delta;
}
