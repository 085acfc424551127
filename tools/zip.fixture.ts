// Zips for tests, made by another library than the system's, so that the two cannot share a mistake.
import { strToU8, zipSync } from "fflate";

export { unzipSync, zipSync } from "fflate";

/** A scenario's zip, as docs/scenarios.md lays it out. The system's reader needs no `module.json`. */
export function writeZip({ scenario, media }) {
  return zipSync({
    [scenario.id]: {
      "scenario.json": strToU8(JSON.stringify(scenario)),
      media: Object.fromEntries([...media].map(([name, bytes]) => [name, [bytes, { level: 0 }]])),
    },
  });
}
