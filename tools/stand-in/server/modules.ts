/** Modules, found once at start-up as in Foundry. Their content is served; their scripts are never run. */
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { coreVersion, type Generation, type ModuleManifest } from "../shared/catalogue.ts";
import { type Data, dataOf, listOf, messageOf, textOf } from "../shared/objects.ts";
import { isNewerVersion } from "../shared/text.ts";
import { type Packs, readPacks } from "./packs.ts";

async function readManifest(folder: string): Promise<Data> {
  const file = path.join(folder, "module.json");
  try {
    const manifest = dataOf(JSON.parse(await readFile(file, "utf8")));
    for (const key of ["id", "title", "version"]) {
      if (typeof manifest[key] !== "string") throw new Error(`it has no "${key}"`);
    }
    if (manifest.id !== path.basename(folder)) throw new Error("its id is not the name of its folder");
    return manifest;
  } catch (cause) {
    throw new Error(`Cannot read the module's manifest, ${file}: ${messageOf(cause)}`, { cause });
  }
}

function isAvailable(
  { compatibility, relationships }: Data,
  systemId: string,
  generation: Generation,
): boolean {
  const systems = listOf(dataOf(relationships).systems);
  return (
    !isNewerVersion(textOf(dataOf(compatibility).minimum), coreVersion(generation)) &&
    (systems.length === 0 || systems.some(({ id }) => id === systemId))
  );
}

/** The modules that this world could enable. Their compendia join `packs`, as `<module>.<name>`. */
export async function readModules(
  modulesDir: string,
  systemId: string,
  generation: Generation,
  packs: Packs,
): Promise<ModuleManifest[]> {
  const modules: ModuleManifest[] = [];
  for (const name of existsSync(modulesDir) ? await readdir(modulesDir) : []) {
    const folder = path.join(modulesDir, name);
    if (!existsSync(path.join(folder, "module.json"))) continue;
    const data = await readManifest(folder);
    if (!isAvailable(data, systemId, generation)) continue;
    const manifest = data as unknown as ModuleManifest;
    for (const [key, pack] of await readPacks(folder, manifest, generation))
      packs.set(`${name}.${key}`, pack);
    modules.push(manifest);
  }
  return modules;
}
