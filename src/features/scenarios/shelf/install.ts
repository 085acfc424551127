// Writes entries into the world, all or none. Foundry has no transactions, so a failure is undone by hand.
import { Problem } from "../../../content/files/problem.ts";
import { DOCUMENT_NAMES, type Entry } from "../../../content/scenario/scenario.ts";
import { createAll, deleteAll, inWorld, migrated } from "../documents.ts";

/** Notes each entry that this tab asks for while it is missing. One that appears otherwise is another tab's. */
async function noteCreations(wanted: Entry[], own: Set<string>, work: () => Promise<unknown>): Promise<void> {
  const note = ({ id }: { id: string | null }): void => {
    const entry = wanted.find(({ source }) => source._id === id);
    if (entry && !inWorld(entry)) own.add(entry.source._id);
  };
  const hooks = Object.values(DOCUMENT_NAMES).map((name) => `preCreate${name}` as const);
  for (const hook of hooks) Hooks.on(hook, note);
  try {
    await work();
  } finally {
    for (const hook of hooks) Hooks.off(hook, note);
  }
}

/** Creates the entries that are missing, and replaces those named. Gives a function that takes it all back. */
export async function install(
  entries: Entry[],
  replaced: Entry[],
  document?: Adventure,
): Promise<() => Promise<void>> {
  const own = new Set(replaced.map(({ source }) => source._id));
  const wanted = entries.filter((entry) => !inWorld(entry) || own.has(entry.source._id));
  const earlier = replaced.map((entry) => ({ ...entry, source: inWorld(entry)?.toObject() ?? entry.source }));
  // Foundry's own import lets the Adventure's module take part, but it overwrites whatever it finds.
  const keepsPlay = entries.some((entry) => entry.kind !== "folders" && !wanted.includes(entry));
  const importer = keepsPlay ? undefined : document;
  const ready = importer ? [] : await migrated(wanted);
  const takeBack = async (): Promise<void> => {
    await deleteAll(wanted.filter(({ source }) => own.has(source._id)));
    await createAll(earlier.filter((entry) => !inWorld(entry)));
  };
  try {
    // Deleting first, because importing over tokens that hold items has failed on Foundry 14.
    await deleteAll(replaced);
    await noteCreations(wanted, own, () =>
      importer ? importer.import({ dialog: false }) : createAll(ready),
    );
    const lost = wanted.find((entry) => !inWorld(entry));
    if (lost) throw new Problem("notCreated", { name: lost.source.name });
  } catch (error) {
    await takeBack();
    throw error;
  }
  return takeBack;
}
