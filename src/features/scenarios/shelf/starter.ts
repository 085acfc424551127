// Brings a scenario into the world, whole or not at all, and opens it.
import { dataOf } from "../../../content/files/json.ts";
import { Problem } from "../../../content/files/problem.ts";
import { withNewIds } from "../../../content/scenario/links.ts";
import { entriesOf, type AdventureData, type Entry, type Kind } from "../../../content/scenario/scenario.ts";
import { restorePicture } from "../../../foundry/compat.ts";
import { t } from "../../../foundry/i18n.ts";
import { allGames } from "../../../night/registry.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { createAll, deleteAll, inWorld, migrated } from "../documents.ts";
import type { Listing } from "./listings.ts";

/** What becomes of the parts that are in the world already. */
export type Start = "keep" | "copy" | "replace";

function flagOf(adventure: AdventureData, key: string): string | undefined {
  const value = dataOf(adventure.flags[SYSTEM_ID])[key];
  return typeof value === "string" ? value : undefined;
}

function openingScene(adventure: AdventureData): string | undefined {
  const scenes = (adventure.scenes ?? []).toSorted((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0));
  return (scenes.find(({ _id }) => _id === flagOf(adventure, "scene")) ?? scenes[0])?._id;
}

export type Clash = Entry<Exclude<Kind, "folders">>;

/** The world's documents that starting over would replace, as they are now. Folders hold no play. */
export function clashesOf(adventure: AdventureData): Clash[] {
  return entriesOf(adventure).filter(
    (entry): entry is Clash => entry.kind !== "folders" && inWorld(entry) !== undefined,
  );
}

function freshCopy(adventure: AdventureData): AdventureData {
  const copy = withNewIds(adventure, () => foundry.utils.randomID());
  for (const source of [...(copy.folders ?? []), ...(copy.scenes ?? [])]) {
    source.name = t("Welcome.copyName", { name: source.name });
  }
  return copy;
}

/** Foundry has no transactions, so a failure is undone by hand. */
async function install(entries: Entry[], replaced: Entry[], document: Adventure | undefined): Promise<void> {
  const wanted = entries.filter(
    (entry) => !inWorld(entry) || replaced.some((old) => old.source === entry.source),
  );
  const earlier = replaced.map((entry) => ({ ...entry, source: inWorld(entry)?.toObject() ?? entry.source }));
  // Foundry's own import lets the Adventure's module take part, but it overwrites whatever it finds.
  const keepsPlay = entries.some((entry) => entry.kind !== "folders" && !wanted.includes(entry));
  const importer = keepsPlay ? undefined : document;
  const ready = importer ? [] : await migrated(wanted);
  try {
    // Deleting first, because importing over tokens that hold items has failed on Foundry 14.
    await deleteAll(replaced);
    await (importer ? importer.import({ dialog: false }) : createAll(ready));
    const lost = wanted.find((entry) => !inWorld(entry));
    if (lost) throw new Problem("notCreated", { name: lost.source.name });
  } catch (error) {
    await deleteAll(wanted);
    await createAll(earlier.filter((entry) => !inWorld(entry)));
    throw error;
  }
}

export async function startScenario(listing: Listing, how: Start): Promise<void> {
  const adventure = how === "copy" ? freshCopy(listing.adventure) : listing.adventure;
  const clashes = clashesOf(adventure);
  const sceneId = openingScene(adventure);
  // Going back to a night in progress must not bring back what the GM has deleted from it.
  const isUnderWay = how === "keep" && (sceneId ? game.scenes.has(sceneId) : clashes.length > 0);
  if (!isUnderWay) {
    const document = how === "copy" ? undefined : listing.document;
    await install(entriesOf(adventure), how === "replace" ? clashes : [], document);
    for (const { _id } of adventure.scenes ?? []) {
      const scene = game.scenes.get(_id);
      if (scene) await restorePicture(scene);
    }
  }

  const scene = game.scenes.get(sceneId ?? "");
  if (scene && !scene.active) await scene.activate();

  const start = {
    name: adventure.name,
    game: flagOf(adventure, "game") ?? allGames()[0].id,
    actors: (adventure.actors ?? []).map(({ _id }) => _id).filter((id) => game.actors.has(id)),
    scene: scene?.id ?? null,
    journal: flagOf(adventure, "journal") ?? null,
  };
  Hooks.callAll("scream.scenario", start, { resumed: isUnderWay });
}
