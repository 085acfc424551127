// Takes out of a scenario everything that could run.
import manifest from "../../../system.json" with { type: "json" };
import { dataOf, isData, rewrite, type Data } from "../files/json.ts";
import { mapMedia } from "./media.ts";
import type { Scenario } from "./scenario.ts";

export type CleanHtml = (html: string) => string;

const SUBTYPES = Object.values(manifest.documentTypes).flatMap((types) => Object.values<Data>(types));
const HTML_KEYS = new Set([
  "content",
  "description",
  ...SUBTYPES.flatMap(({ htmlFields }) => (htmlFields ?? []) as string[]).map((path) =>
    path.split(".").pop(),
  ),
]);

/** Foundry expands dotted keys and obeys `-=` and `==`, either of which would slip a value past the cleaning. */
const UNSAFE_KEY = /\.|^[-=]=|^(__proto__|constructor|prototype)$/;

/** A region's behaviour that runs a script or a macro, or one that a module defines. */
const SCRIPTED_BEHAVIOUR = /^execute|\./;

/** Other modules keep macros in their flags, and run them. */
const TRUSTED_FLAGS = ["core", manifest.id];

/** The Night is the state of one table's play. */
export function isNight(document: { name: string; type?: unknown }): boolean {
  return document.type === "night";
}

function isSafeAddress(address: string): boolean {
  const scheme = /^([^/?#]*):/.exec(address)?.[1];
  return scheme === undefined || /^(https?|mailto|data)$/i.test(scheme);
}

/** For any documents' data. */
export function cleanData<T>(data: T, cleanHtml: CleanHtml): T {
  const cleaned = rewrite(data, (value, key) => {
    if (UNSAFE_KEY.test(key)) return undefined;
    if (key === "flags") {
      return Object.fromEntries(Object.entries(dataOf(value)).filter(([id]) => TRUSTED_FLAGS.includes(id)));
    }
    if (key === "behaviors") {
      if (Array.isArray(value)) return value as unknown[];
      const { type } = dataOf(value);
      return isData(value) && typeof type === "string" && !SCRIPTED_BEHAVIOUR.test(type) ? value : undefined;
    }
    return HTML_KEYS.has(key) && typeof value === "string" ? cleanHtml(value) : value;
  });
  return mapMedia(cleaned, (path) => (isSafeAddress(path) ? path : null));
}

export function cleanScenario(scenario: Scenario, cleanHtml: CleanHtml): Scenario {
  const { adventure } = scenario;
  // Only here is a caption HTML; a picture's is plain text.
  const caption = cleanHtml(adventure.caption);
  const actors = (adventure.actors ?? []).filter((actor) => !isNight(actor));
  return { ...scenario, adventure: cleanData({ ...adventure, caption, actors }, cleanHtml) };
}
