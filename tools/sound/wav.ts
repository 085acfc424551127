import { RATE } from "./synthesis.ts";

/** 16-bit mono PCM. */
export function toWav(samples: Float64Array): Uint8Array {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write("RIFF");
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(2 * RATE, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write("data", 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  for (const [index, sample] of samples.entries())
    wav.writeInt16LE(Math.round(sample * 32767), 44 + 2 * index);
  return wav;
}
