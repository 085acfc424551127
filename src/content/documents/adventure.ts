import * as v from "valibot";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { BACKDROP_KINDS } from "../art/backdrops.ts";
import { Lighting } from "../art/lighting.ts";
import { posterSvg } from "../art/poster.ts";
import { Colour, SourceError, Text } from "../files/sources.ts";
import { loadPlan } from "../map/load.ts";
import { loadCharacter, loadExtra, loadHorror, type CastContext } from "./actors.ts";
import { idFor, OWNERSHIP, SORT_STEP, stamped, type PackDocument } from "./document.ts";
import { loadFrightsCharacter, loadFrightsExtra, loadMonster } from "./frights-actors.ts";
import { loadHandouts } from "./handouts.ts";
import { loadJournal } from "./journal.ts";
import { toHtml } from "./markdown.ts";
import { loadOutline } from "./outline.ts";
import { loadPlacedGear } from "./placed-gear.ts";
import { sceneFor } from "./scene.ts";

const LIST = "packs/scenarios.yaml";

/** How each game reads a scenario's parts. In Frights! an extra may be a lesser monster, and there is no gear. */
const LOADERS = {
  scream: { character: loadCharacter, extra: loadExtra, horror: loadHorror, gear: loadPlacedGear },
  frights: { character: loadFrightsCharacter, extra: loadFrightsExtra, horror: loadMonster, gear: () => [] },
};

const AdventureSource = v.strictObject({
  game: v.optional(v.literal("frights")),
  follows: v.optional(Text),
  name: Text,
  caption: Text,
  description: Text,
  colour: Colour,
  backdrop: v.picklist(BACKDROP_KINDS),
  lighting: Lighting,
  maps: v.pipe(v.array(Text), v.nonEmpty("must name a floor plan")),
});

export interface AdventureContext extends Omit<CastContext, "adventure" | "backdrop"> {
  /** The GM's notes may list the Horror's Moves; a handout, which players see, may not. */
  inserts: { gm: Record<string, string>; player: Record<string, string> };
}

function inOrder<T extends PackDocument>(documents: T[]): T[] {
  return documents.map((document, index) => ({ ...document, sort: (index + 1) * SORT_STEP }));
}

/** What an Adventure is known by. `description` is Markdown. */
interface Cover extends Pick<
  v.InferOutput<typeof AdventureSource>,
  "game" | "follows" | "name" | "caption" | "description" | "colour"
> {
  img: string;
}

/** Play opens on the first scene, and the first journal entry is the GM's notes. */
type Parts = Record<"actors" | "scenes" | "journal" | "items", PackDocument[]>;

/** Files each kind of document in a folder of its own. */
export function adventureOf(
  slug: string,
  cover: Cover,
  { actors, scenes, journal, items }: Parts,
): PackDocument {
  const folders: PackDocument[] = [];
  const inFolder = (type: string, documents: PackDocument[]): PackDocument[] => {
    const folder = { ...stamped(`${slug}/folders/${type}`), name: cover.name, type, color: cover.colour };
    folders.push({ ...folder, folder: null, sorting: "m", sort: 0 });
    return inOrder(documents).map((document) => ({ ...document, folder: folder._id }));
  };

  return {
    ...stamped(slug),
    name: cover.name,
    img: cover.img,
    caption: cover.caption,
    description: toHtml(cover.description),
    actors: inFolder("Actor", actors),
    scenes: inFolder("Scene", scenes),
    journal: inFolder("JournalEntry", journal),
    items: inFolder("Item", items),
    folders,
    tables: [],
    macros: [],
    playlists: [],
    cards: [],
    combats: [],
    folder: null,
    flags: {
      [SYSTEM_ID]: {
        ...(scenes[0] && { scene: scenes[0]._id }),
        journal: journal[0]?._id,
        ...(cover.game && { game: cover.game }),
        ...(cover.follows && { follows: idFor(cover.follows) }),
      },
    },
  };
}

/** Reads a scenario's folder under `packs/` as one Adventure document. */
export function loadAdventure(slug: string, shared: AdventureContext, listed: string[] = []): PackDocument {
  const { sources, gallery, inserts } = shared;
  const directory = `packs/${slug}`;
  const source = sources.data(`${directory}/adventure.yaml`, AdventureSource);
  if (source.follows !== undefined && (source.follows === slug || !listed.includes(source.follows))) {
    const cause = `follows "${source.follows}", which is not another scenario in ${LIST}`;
    throw new SourceError(`${directory}/adventure.yaml`, cause);
  }
  const context: CastContext = { ...shared, adventure: slug, backdrop: source.backdrop };

  const load = LOADERS[source.game ?? "scream"];
  const characters = sources
    .list(`${directory}/characters`, ".yaml")
    .map((file) => load.character(file, context));
  const extras = sources.list(`${directory}/extras`, ".yaml").map((file) => load.extra(file, context));
  const horror = load.horror(`${directory}/horror.yaml`, context);
  const cast = [...characters, ...extras, horror];

  const ownership = OWNERSHIP.none;
  const handouts = loadHandouts(`${directory}/handouts`, shared);

  // An import keeps ids, so the text links to the world's copies.
  const links = Object.fromEntries([
    ...cast.map((member) => [`actor:${member.slug}`, `Actor.${member.actor._id}`] as const),
    ...handouts.map((handout) => [`handout:${handout.slug}`, `JournalEntry.${handout.entry._id}`] as const),
    ...source.maps.map((map) => [`scene:${map}`, `Scene.${idFor(`${slug}/${map}`)}`] as const),
  ]);
  const plans = source.maps.map((map) => ({ map, plan: loadPlan(sources, `${directory}/${map}.yaml`) }));
  const pinned = plans.flatMap(({ plan }) => plan.pins.map(({ heading }) => heading));
  const journal = loadJournal(sources, `${directory}/journal.md`, {
    inserts: inserts.gm,
    links,
    ownership,
    pinned,
  });
  const scenery = { gallery, journal, horror: horror.actor, extras };
  const maps = new Map(
    plans.map(({ map, plan }) => [map, sceneFor(plan, { slug: `${slug}/${map}`, ...scenery })]),
  );
  const scenes = [...maps.values()];
  const items = [
    loadOutline({ ...context, name: source.name, links, scenes: maps }),
    ...load.gear(context, maps),
  ];
  const poster = `${directory}/poster.svg`;
  const img = gallery.add(`${slug}/poster`, posterSvg(sources, poster, cast, source.lighting), poster);
  return adventureOf(
    slug,
    { ...source, img },
    {
      actors: cast.map(({ actor }) => actor),
      scenes,
      journal: [journal, ...handouts.map(({ entry }) => entry)],
      items,
    },
  );
}

/** Every scenario, in the order that `packs/scenarios.yaml` gives. */
export function loadAdventures(context: AdventureContext): PackDocument[] {
  const slugs = context.sources.data(LIST, v.array(Text));
  return inOrder(slugs.map((slug) => loadAdventure(slug, context, slugs)));
}
