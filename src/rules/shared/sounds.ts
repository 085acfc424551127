// The sounds that ship with the system. An id names a file, a document and two lines of `lang/`, so it never changes.
import { asset } from "./system.ts";

/** Each kind is one playlist. */
export const SOUND_IDS = {
  score: ["score-1", "score-2", "score-3", "frights-theme"],
  ambience: ["wind", "rain", "marsh", "machinery", "empty-building"],
  heartbeat: ["heartbeat", "racing-heart"],
  sting: ["reveal", "death", "comeback", "body-found"],
  noise: ["footsteps", "three-knocks", "glass", "pipes", "telephone", "music-box", "chain", "scratching"],
  signature: [
    "floor-guard",
    "whistle",
    "wheels",
    "slow-record",
    "store-chime",
    "piped-strings",
    "rig",
    "aperture",
    "star-nose",
    "nightcrawlers",
    "hostess",
    "lamp-eater",
    "late-announcer",
    "mister-lantern",
    "tenant",
    "thirst",
    "beekeeper",
    "brood",
    "dressmaker",
    "dust-sheets",
    "fumigator",
    "low-place",
    "mister-sunup",
    "mother-tallow",
    "operator",
    "paperhanger",
    "plus-one",
    "search-party",
    "aspic",
    "chairman",
  ],
  move: ["noise", "knock", "chill", "slam", "creak", "shiver", "sting"],
} as const;

export type SoundKind = keyof typeof SOUND_IDS;
export type SoundId<Kind extends SoundKind = SoundKind> = (typeof SOUND_IDS)[Kind][number];

export interface BundledSound {
  id: SoundId;
  kind: SoundKind;
  /** Whether its end joins its start. */
  loop: boolean;
  /** Under `assets/`. */
  file: string;
}

/** What an author has chosen: one of ours, or any file. Ours have their captions in `lang/`. */
export interface SoundFile {
  path: string | null;
  caption: string;
}

export const NO_SOUND: SoundFile = { path: null, caption: "" };

const LOOPING: readonly string[] = [
  ...SOUND_IDS.score,
  ...SOUND_IDS.ambience,
  ...SOUND_IDS.heartbeat,
  "slow-record",
];

export const BUNDLED_SOUNDS: readonly BundledSound[] = (Object.keys(SOUND_IDS) as SoundKind[]).flatMap(
  (kind) =>
    SOUND_IDS[kind].map((id) => ({
      id,
      kind,
      loop: LOOPING.includes(id),
      // The Moves' sounds were released as WAV.
      file: `sounds/${id}.${kind === "move" ? "wav" : "ogg"}`,
    })),
);

/** The same for all, since the files' own loudness sets the balance. It leaves a GM room to turn one up. */
export const USUAL_VOLUME = 0.8;

export type Channel = "music" | "environment";

export function channelOf(kind: SoundKind | undefined): Channel {
  return kind === "score" || kind === "sting" ? "music" : "environment";
}

export function bundledAt(path: string | null): BundledSound | undefined {
  return BUNDLED_SOUNDS.find(({ file }) => asset(file) === path);
}

export function soundFile(id: SoundId | undefined): SoundFile {
  const sound = BUNDLED_SOUNDS.find((each) => each.id === id);
  return { ...NO_SOUND, ...(sound && { path: asset(sound.file) }) };
}
