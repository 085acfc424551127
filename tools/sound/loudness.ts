// Loudness by ITU-R BS.1770 (EBU R 128).
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { RATE } from "./synthesis.ts";
import type { Stereo } from "./track.ts";

/** Where samples are in the meter's memory. */
type Samples = [address: number, length: number];

interface Meter {
  memory: { buffer: ArrayBuffer };
  __wbindgen_malloc: (bytes: number) => number;
  ebur128_integrated_stereo: (rate: number, ...channels: [...Samples, ...Samples]) => number;
}

/** Node has this, but its types come only with a browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Meter };
};

function fail(): never {
  throw new Error("The loudness meter could not measure the sound.");
}

// The package's own loader needs a bundler, so its WebAssembly is loaded here. It calls out only to report a panic.
const file = createRequire(import.meta.url).resolve("ebur128-wasm/ebur128_wasm_bg.wasm");
const meter = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)), {
  "./ebur128_wasm_bg.js": new Proxy({}, { get: () => fail }),
}).exports;

/** The meter frees the copy. */
function handOver(samples: Float32Array): Samples {
  const address = meter.__wbindgen_malloc(samples.byteLength);
  new Float32Array(meter.memory.buffer, address, samples.length).set(samples);
  return [address, samples.length];
}

/** Integrated loudness, in LUFS. */
export function loudnessOf([left, right]: Stereo): number {
  return meter.ebur128_integrated_stereo(RATE, ...handOver(left), ...handOver(right));
}
