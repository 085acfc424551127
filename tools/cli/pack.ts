// A shared scenario's zip becomes an ordinary module, whose Adventure compendium Foundry lists by itself.
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import words from "../../lang/en.json" with { type: "json" };
import type { CleanHtml } from "../../src/content/scenario/clean.ts";
import { MANIFEST_FILE, manifestOf } from "../../src/content/scenario/manifest.ts";
import { MEDIA_FOLDER } from "../../src/content/scenario/media.ts";
import { DOCUMENT_NAMES, writeJson, type Scenario } from "../../src/content/scenario/scenario.ts";
import { openZip, type Bundle } from "../../src/content/scenario/zip.ts";
import { checkFileSize } from "../../src/content/files/limits.ts";
import { Problem, type ProblemReason } from "../../src/content/files/problem.ts";
import { errorCode, errorMessage, Failure } from "../failure.js";
import { SYSTEM_ID } from "../project.js";
import { renameWhenFree } from "../rename.ts";
import { HtmlCleaner } from "./pack-html.ts";

const PACK = {
  name: "adventure",
  type: "Adventure",
  path: "packs/adventure",
  // Without it, Foundry drops the Adventure's actors and items.
  system: SYSTEM_ID,
  ownership: { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" },
};

/** The shelf's lines, except where they speak of dropping a file. */
const LINES: Record<ProblemReason, string> = {
  ...words.SCREAM.Scenarios.Problem,
  aFolder: "It is a folder. Zip it, and pack the zip.",
  bareScenario: "It is a scenario's scenario.json on its own, without its pictures. Pack the whole zip.",
  zipInZip: "It holds another zip, “{name}”. Unzip it once, and pack that one.",
  zippedMap: "It holds the map “{name}”, not a scenario. Unzip it, and import the map in Foundry.",
};

function explain({ reason, details }: Problem): string {
  return LINES[reason].replace(/\{(\w+)\}/g, (_, name: string) => String(details[name]));
}

async function read(zip: string, cleanHtml: CleanHtml): Promise<Bundle> {
  try {
    const file = await stat(zip);
    if (file.isDirectory()) throw new Problem("aFolder");
    checkFileSize(file.size);
    return await openZip(await readFile(zip), cleanHtml);
  } catch (error) {
    if (error instanceof Problem)
      throw new Failure(`Cannot pack ${zip}. ${explain(error)}`, { cause: error });
    if (errorCode(error) === "ENOENT") throw new Failure(`There is no file ${zip}.`);
    throw errorCode(error) ? new Failure(`Cannot read ${zip}: ${errorMessage(error)}`) : error;
  }
}

/** An Adventure is one record, with its contents inline. */
async function writeCompendium(folder: string, { adventure, core }: Scenario): Promise<void> {
  const key = `!adventures!${adventure._id}`;
  const empty = Object.fromEntries(Object.keys(DOCUMENT_NAMES).map((kind) => [kind, []]));
  const _stats = { coreVersion: core, systemId: SYSTEM_ID };
  const database = new ClassicLevel<string, object>(folder, { valueEncoding: "json" });
  try {
    await database.put(key, { ...empty, ...adventure, folder: null, sort: 0, _stats });
    // Moves the record out of the log, which people leave out of their repositories, into a table.
    await database.compactRange(key, key);
  } finally {
    await database.close();
  }
}

async function writeModule(folder: string, { scenario, media }: Bundle): Promise<void> {
  // Without the flag, the shelf lists the scenario once, from the compendium.
  const { flags, ...manifest } = manifestOf(scenario);
  const packs = [{ ...PACK, label: scenario.adventure.name }];
  await mkdir(join(folder, MEDIA_FOLDER), { recursive: true });
  await writeFile(join(folder, MANIFEST_FILE), writeJson({ ...manifest, packs }));
  for (const [name, bytes] of media) await writeFile(join(folder, MEDIA_FOLDER, name), bytes);
  await writeCompendium(join(folder, PACK.path), scenario);
}

/** Gives the module's folder, which appears whole or not at all. */
export async function pack(zip: string, outDir: string, warn = console.warn): Promise<string> {
  const cleaner = new HtmlCleaner();
  const bundle = await read(zip, cleaner.clean);
  const folder = join(outDir, bundle.scenario.id);
  if (existsSync(folder)) throw new Failure(`${folder} exists already. Remove it, or choose another --out.`);
  let staging: string | undefined;
  try {
    await mkdir(outDir, { recursive: true });
    staging = await mkdtemp(join(outDir, ".pack-"));
    await writeModule(join(staging, "module"), bundle);
    await renameWhenFree(join(staging, "module"), folder);
    if (cleaner.dropped.length > 0) warn(`Left out of the text: ${cleaner.dropped.join(", ")}`);
    return folder;
  } catch (error) {
    throw errorCode(error) ? new Failure(`Cannot write ${folder}: ${errorMessage(error)}`) : error;
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
  }
}
