// The catalogue of sounds, and the playlists that hold them: one for each kind.
import * as v from "valibot";
import { asset, SYSTEM_ID } from "../../rules/shared/system.ts";
import { Text, type Sources } from "../files/sources.ts";
import { idFor, OWNERSHIP, SORT_STEP, stamped, type PackDocument } from "./document.ts";

const KINDS = ["score", "ambience", "heartbeat", "sting", "noise", "signature"] as const;

export type SoundKind = (typeof KINDS)[number];

/** Foundry's `PLAYLIST_MODES`. In a sequential list one sound replaces another; on a soundboard they overlap. */
const MODE = { soundboard: -1, sequential: 0 } as const;
/** The same for all, since the files' own loudness sets the balance. It leaves a GM room to turn one up. */
const VOLUME = 0.8;

interface Settings {
  name: string;
  description: string;
  mode: number;
  channel: "music" | "environment";
  /** How long a loop takes to start and to stop, in milliseconds. */
  fade: number;
}

const BOARD = { mode: MODE.soundboard, channel: "environment", fade: 500 } as const;

const PLAYLISTS: Record<SoundKind, Settings> = {
  score: {
    name: "Score",
    description: "One piece in three stages, and a theme for Frights!",
    mode: MODE.sequential,
    channel: "music",
    fade: 3000,
  },
  ambience: { ...BOARD, name: "Ambience", description: "Places. They can be played together.", fade: 2000 },
  heartbeat: { ...BOARD, name: "Heartbeats", description: "For someone near death.", mode: MODE.sequential },
  sting: { ...BOARD, name: "Stings", description: "For the turns of the story.", channel: "music" },
  noise: { ...BOARD, name: "Noises", description: "Things to hear from another room." },
  signature: { ...BOARD, name: "Signatures", description: "What is heard before it is seen." },
};

const Entry = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/, "must be lower-case letters, digits and hyphens")),
  kind: v.picklist(KINDS),
  loop: v.boolean(),
  name: Text,
  caption: v.pipe(
    Text,
    v.regex(/^\[[^<>[\]]+\]$/, 'must be plain words in brackets, such as "[a door slams]"'),
  ),
});

const Catalogue = v.pipe(
  v.array(Entry),
  v.checkItems(({ id }, index, all) => all.findIndex((other) => other.id === id) === index, "repeats an id"),
);

export type SoundEntry = v.InferOutput<typeof Entry>;

export function loadSounds(sources: Sources): SoundEntry[] {
  return sources.data("packs/sounds.yaml", Catalogue);
}

/** Under `assets/`. */
export function soundPath(id: string): string {
  return `sounds/${id}.ogg`;
}

/** A PlaylistSound has no `_stats`. */
function playlistSound({ id, kind, loop, name, caption }: SoundEntry, position: number): PackDocument {
  return {
    _id: idFor(`sounds/${id}`),
    name,
    description: caption,
    path: asset(soundPath(id)),
    // Blank follows the playlist, so that a GM changes it in one place.
    channel: "",
    playing: false,
    pausedTime: null,
    repeat: loop,
    volume: VOLUME,
    // A fade would blunt the start of a sound that plays once.
    fade: loop ? PLAYLISTS[kind].fade : null,
    sort: (position + 1) * SORT_STEP,
    flags: { [SYSTEM_ID]: { sound: id } },
  };
}

export function playlists(sounds: SoundEntry[]): PackDocument[] {
  return KINDS.map((kind, position) => ({
    ...stamped(`playlists/${kind}`),
    ...PLAYLISTS[kind],
    // Each loop has its own.
    fade: null,
    sounds: sounds.filter((sound) => sound.kind === kind).map(playlistSound),
    playing: false,
    sorting: "m",
    folder: null,
    sort: (position + 1) * SORT_STEP,
    ownership: { default: OWNERSHIP.none },
    flags: { [SYSTEM_ID]: { sounds: kind } },
  }));
}
