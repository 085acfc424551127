// The playlists that hold the bundled sounds, one for each kind.
import * as v from "valibot";
import {
  BUNDLED_SOUNDS,
  channelOf,
  NO_SOUND,
  SOUND_IDS,
  soundFile,
  USUAL_VOLUME,
  type BundledSound,
  type SoundKind,
} from "../../rules/shared/sounds.ts";
import { asset, SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Words } from "../../rules/shared/words.ts";
import { idFor, OWNERSHIP, SORT_STEP, stamped, type PackDocument } from "./document.ts";

export const SoundName = v.picklist(["none", ...BUNDLED_SOUNDS.map(({ id }) => id)]);

/** A bundled sound, as a source file names it. */
export const SoundSource = v.optional(
  v.pipe(
    SoundName,
    v.transform((id) => (id === "none" ? NO_SOUND : soundFile(id))),
  ),
  "none",
);

/** Foundry's `PLAYLIST_MODES`. In a sequential list one sound replaces another; on a soundboard they overlap. */
const MODE = { soundboard: -1, sequential: 0 } as const;

interface Settings {
  name: string;
  description: string;
  mode: number;
  /** How long a loop takes to start and to stop, in milliseconds. */
  fade: number;
}

const BOARD = { mode: MODE.soundboard, fade: 500 } as const;

const PLAYLISTS: Record<SoundKind, Settings> = {
  score: {
    name: "Score",
    description: "One piece in three stages, and a theme for Frights!",
    mode: MODE.sequential,
    fade: 3000,
  },
  ambience: { ...BOARD, name: "Ambience", description: "Places. They can be played together.", fade: 2000 },
  heartbeat: { ...BOARD, name: "Heartbeats", description: "For someone near death.", mode: MODE.sequential },
  sting: { ...BOARD, name: "Stings", description: "For the turns of the story." },
  noise: { ...BOARD, name: "Noises", description: "Things to hear from another room." },
  signature: { ...BOARD, name: "Signatures", description: "What is heard before it is seen." },
  move: { ...BOARD, name: "Moves", description: "What the standard Moves sound like." },
};

/** A PlaylistSound has no `_stats`. */
function playlistSound({ id, kind, loop, file }: BundledSound, position: number, words: Words): PackDocument {
  return {
    _id: idFor(`sounds/${id}`),
    name: words.SoundName[id],
    description: words.Sound[id],
    path: asset(file),
    // Blank follows the playlist, so that a GM changes it in one place.
    channel: "",
    playing: false,
    pausedTime: null,
    repeat: loop,
    volume: USUAL_VOLUME,
    // A fade would blunt the start of a sound that plays once.
    fade: loop ? PLAYLISTS[kind].fade : null,
    sort: (position + 1) * SORT_STEP,
    flags: { [SYSTEM_ID]: { sound: id } },
  };
}

export function playlists(words: Words): PackDocument[] {
  return (Object.keys(SOUND_IDS) as SoundKind[]).map((kind, position) => ({
    ...stamped(`playlists/${kind}`),
    ...PLAYLISTS[kind],
    // Each loop has its own.
    fade: null,
    channel: channelOf(kind),
    sounds: BUNDLED_SOUNDS.filter((sound) => sound.kind === kind).map((sound, index) =>
      playlistSound(sound, index, words),
    ),
    playing: false,
    sorting: "m",
    folder: null,
    sort: (position + 1) * SORT_STEP,
    ownership: { default: OWNERSHIP.none },
    flags: { [SYSTEM_ID]: { sounds: kind } },
  }));
}
