import { createOggEncoder } from "wasm-media-encoders";
import { RATE } from "./synthesis.ts";
import type { Stereo } from "./track.ts";

/** The serial number is random unless it is given, and two builds must give the same bytes. */
const VORBIS = { sampleRate: RATE, channels: 2, oggSerialNo: 1 } as const;
/** The encoder's error differs at the two ends of a file. At a lower quality, that step would tick in a loop. */
const QUALITY = { loop: 10, once: 5 };
const BLOCK = 8192;

const encoder = await createOggEncoder();

export function toOgg(channels: Stereo, loop: boolean): Buffer {
  encoder.configure({ ...VORBIS, vbrQuality: loop ? QUALITY.loop : QUALITY.once });
  const pages: Buffer[] = [];
  for (let start = 0; start < channels[0].length; start += BLOCK) {
    // Copied, since the encoder writes over what it returns.
    pages.push(
      Buffer.from(encoder.encode(channels.map((samples) => samples.subarray(start, start + BLOCK)))),
    );
  }
  return Buffer.concat([...pages, encoder.finalize()]);
}
