// A document as it was before anyone played with it.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { dataOf, isData, listOf, rewrite, type Data } from "../files/json.ts";
import { placedOn } from "./placed.ts";
import type { Entry, SharedKind, Source } from "./scenario.ts";

/** The optional static method by which a data model keeps its play state out of a shared scenario. */
export interface Shareable {
  /** `system` may be partial, as a token's is. `played` says that a player owned the document. */
  withoutPlay?: (system: Data, played: boolean) => Data;
}

/** What stripping needs to know of the world. */
export interface PlayContext {
  modelOf: (kind: "actors" | "items", type: unknown) => Shareable | undefined;
  /** The type of a token's actor; undefined if it has none that can be shared. */
  actorType: (id: unknown) => string | undefined;
  isPlayer: (userId: string) => boolean;
  /** Takes the place of every `_stats`, which names users and the world. */
  stamp: Data;
}

const [LIMITED, OWNER] = [1, 3];

function ourFlags({ flags }: Data): Data {
  return dataOf(dataOf(flags)[SYSTEM_ID]);
}

/** The Horror has changed its doors and lights, and only restoring it brings back how they were. */
export function isHaunted(scene: Data): boolean {
  const { haunting } = ourFlags(scene);
  return typeof haunting === "string" && haunting !== "";
}

function withoutStatuses(effects: unknown): Data[] {
  return listOf(effects).filter(({ statuses }) => !Array.isArray(statuses) || statuses.length === 0);
}

/** Found gear is a copy that keeps its place, and the original is still lying there. */
function withoutFinds(items: unknown): Data[] {
  return listOf(items).filter((item) => !placedOn(item));
}

function stripOwner(kind: "actors" | "items", data: Data, type: unknown, context: PlayContext): Data {
  const { system, items, effects, ownership } = data;
  const played = Object.entries(dataOf(ownership)).some(
    ([user, level]) => level === OWNER && (user === "default" || context.isPlayer(user)),
  );
  return {
    ...data,
    system: isData(system) ? (context.modelOf(kind, type)?.withoutPlay?.(system, played) ?? system) : system,
    effects: effects && withoutStatuses(effects),
    items: items && withoutFinds(items).map((item) => stripOwner("items", item, item.type, context)),
  };
}

function stripScene(scene: Data, context: PlayContext): Data {
  const { haunting, haunts, removed, ...flags } = ourFlags(scene);
  const tokens = listOf(scene.tokens)
    .filter((token) => !ourFlags(token).apparition && !ourFlags(token).body)
    .filter(({ actorId }) => !actorId || context.actorType(actorId))
    .map(({ _movementHistory, delta, ...token }) => ({
      ...token,
      delta: isData(delta) ? stripOwner("actors", delta, context.actorType(token.actorId), context) : delta,
    }));
  return { ...scene, active: false, tokens, flags: { ...dataOf(scene.flags), [SYSTEM_ID]: flags } };
}

/** A chapter of a night's story holds private steps, and names their senders. */
function stripJournal(entry: Data): Data {
  return { ...entry, pages: entry.pages && listOf(entry.pages).filter((page) => !ourFlags(page).steps) };
}

function stripPlaylist(playlist: Data): Data {
  return {
    ...playlist,
    playing: false,
    sounds: listOf(playlist.sounds).map((sound) => ({ ...sound, playing: false, pausedTime: null })),
  };
}

function stripKind(kind: SharedKind, source: Source, context: PlayContext): Data {
  if (kind === "actors" || kind === "items") return stripOwner(kind, source, source.type, context);
  if (kind === "scenes") return stripScene(source, context);
  if (kind === "journal") return stripJournal(source);
  if (kind === "playlists") return stripPlaylist(source);
  return { ...source, results: listOf(source.results).map((result) => ({ ...result, drawn: false })) };
}

export function withoutPlay({ kind, source }: Entry<SharedKind>, context: PlayContext): Source {
  const stripped = { ...stripKind(kind, source, context), folder: null, _stats: {} };
  return rewrite<Data>(stripped, (value, key) => {
    if (key === "_stats") return context.stamp;
    if (key !== "ownership" || !isData(value)) return value;
    // What all players may see is the author's choice. Who owns what belongs to one table.
    return { default: value.default === OWNER ? LIMITED : value.default };
  }) as Source;
}
