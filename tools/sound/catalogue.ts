import { BUNDLED_SOUNDS, type BundledSound, type SoundKind } from "../../src/rules/shared/sounds.ts";

export type OggSound = BundledSound & { kind: Exclude<SoundKind, "move"> };

/** The Moves' sounds are WAV files, and are built with the code. */
export const OGG_SOUNDS = BUNDLED_SOUNDS.filter((sound): sound is OggSound => sound.kind !== "move");
