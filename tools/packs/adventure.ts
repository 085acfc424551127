import * as v from "valibot";
import { loadCharacter, loadHorror, type CastContext } from "./actors.ts";
import { posterSvg } from "./art/poster.ts";
import { OWNERSHIP, stamped, SYSTEM_ID, type PackDocument } from "./documents.ts";
import { loadJournal } from "./journal.ts";
import { loadPlan } from "./map/plan.ts";
import { sceneFor } from "./map/scene.ts";
import { toHtml } from "./markdown.ts";
import { Colour, Text } from "./source.ts";

const AdventureSource = v.strictObject({ name: Text, caption: Text, description: Text, colour: Colour });

interface AdventureContext extends Omit<CastContext, "adventure"> {
  inserts: Record<string, string>;
}

/** Reads a scenario's folder as one Adventure document. */
export function loadAdventure(directory: string, shared: AdventureContext): PackDocument {
  const { sources, gallery, inserts } = shared;
  const slug = directory.replace(/^packs\//, "");
  const context: CastContext = { ...shared, adventure: slug };
  const source = sources.data(`${directory}/adventure.yaml`, AdventureSource);

  const characters = sources
    .list(`${directory}/characters`, ".yaml")
    .map((file) => loadCharacter(file, context));
  const horror = loadHorror(`${directory}/horror.yaml`, context);
  const cast = [...characters, horror];

  // An import keeps ids, so the text links to the world's copies.
  const links = Object.fromEntries(
    cast.map((member) => [`actor:${member.slug}`, `Actor.${member.actor._id}`]),
  );
  const journal = loadJournal(sources, `${directory}/journal.md`, {
    inserts,
    links,
    ownership: OWNERSHIP.none,
  });
  const plan = loadPlan(sources, `${directory}/map.yaml`);
  const scene = sceneFor(plan, { slug: `${slug}/map`, gallery, journal, horror: horror.actor });
  const poster = `${directory}/poster.svg`;

  const folders: PackDocument[] = [];
  const inFolder = (type: string, documents: PackDocument[]): PackDocument[] => {
    const folder = { ...stamped(`${slug}/folders/${type}`), name: source.name, type, color: source.colour };
    folders.push({ ...folder, folder: null, sorting: "a", sort: 0 });
    return documents.map((document) => ({ ...document, folder: folder._id }));
  };

  return {
    ...stamped(slug),
    name: source.name,
    img: gallery.add(`${slug}/poster`, posterSvg(sources, poster, cast), poster),
    caption: source.caption,
    description: toHtml(source.description),
    actors: inFolder(
      "Actor",
      cast.map(({ actor }) => actor),
    ),
    scenes: inFolder("Scene", [scene]),
    journal: inFolder("JournalEntry", [journal]),
    folders,
    items: [],
    tables: [],
    macros: [],
    playlists: [],
    cards: [],
    combats: [],
    folder: null,
    sort: 0,
    flags: { [SYSTEM_ID]: { scene: scene._id, journal: journal._id } },
  };
}
