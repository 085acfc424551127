/** What `fromImport` does to data from another version, going by its `_stats`. */
import { coreVersion, type DocumentName } from "../../shared/catalogue.ts";
import { migrateScene } from "../../shared/levels.ts";
import { type Data, dataOf, deepClone, textOf } from "../../shared/objects.ts";
import { isNewerVersion } from "../../shared/text.ts";
import { isV14, me, session } from "../core/session.ts";
import { unsupported } from "../core/strict.ts";

export function migrateImport(name: DocumentName, given: Data): Data {
  if (!me().isGM) throw new Error("Only a GM may import documents.");
  const stamp = textOf(dataOf(given._stats).coreVersion);
  const running = coreVersion(session.generation);
  // Foundry takes data without a stamp for data from before v10.
  if (!(parseInt(stamp) >= 13)) throw unsupported("Importing data from before v13");
  if (isNewerVersion(stamp, running)) throw new Error(`The data is from ${stamp}, newer than ${running}.`);
  const source = deepClone(given);
  if (name === "Scene" && isV14() && parseInt(stamp) === 13) migrateScene(source);
  return source;
}
