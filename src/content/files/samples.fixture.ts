// A small map and a small scenario, for tests.
import { FORMAT, FORMAT_VERSION } from "../scenario/scenario.ts";
import { Problem } from "./problem.ts";

export const SEEDED = { seed: 1986, numRuns: 300 };
export const AWKWARD = `O'Neil "Doc" <b>&amp; Żółć`;
export const PNG = Buffer.from("\x89PNG\r\n\x1a\npixels", "latin1");

export const line = (...numbers) =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: numbers[index + 1] }] : []));
export const bytesOf = (value) => new TextEncoder().encode(JSON.stringify(value));
export const id = (word) => word.padEnd(16, "0");

/** Cropped to 8 × 6 squares from (2, 1), with one wall and one door beyond the crop. */
export function cabin(changes = {}) {
  return {
    format: 0.3,
    resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 100 },
    line_of_sight: [line(5, 2, 3, 2, 3, 6, 9, 6, 9, 4), line(6, 2, 9, 2, 9, 3), line(20, 20, 22, 20)],
    objects_line_of_sight: [line(4, 4, 5, 4, 5, 5, 4, 4)],
    portals: [
      { bounds: line(5, 2, 6, 2), closed: true },
      { bounds: line(9, 3, 9, 4), closed: false },
      { bounds: line(22, 20, 23, 20), closed: true },
    ],
    lights: [{ position: { x: 7, y: 4 }, range: 4, intensity: 1, color: "ffECCD8B", shadows: true }],
    environment: { baked_lighting: false, ambient_light: "ff333333" },
    image: PNG.toString("base64"),
    ...changes,
  };
}

export function motel(changes = {}) {
  const _stats = { coreVersion: "13.351" };
  const content = `<p>@UUID[Actor.${id("clerk")}]{The clerk}</p>`;
  return {
    scenario: {
      format: FORMAT,
      version: FORMAT_VERSION,
      id: "motel",
      core: "13.351",
      adventure: {
        _id: id("motel"),
        name: AWKWARD,
        img: "modules/motel/media/1-lobby.png",
        caption: "",
        description: "<p>No vacancy.</p>",
        flags: { "scream-the-horror": { scene: id("lobby") } },
        folders: [],
        items: [],
        tables: [],
        playlists: [],
        actors: [{ _id: id("clerk"), name: "Clerk", type: "character", _stats }],
        journal: [{ _id: id("notes"), name: "Notes", pages: [{ name: "One", text: { content } }], _stats }],
        scenes: [
          {
            _id: id("lobby"),
            name: "Lobby",
            background: { src: "modules/motel/media/1-lobby.png" },
            tokens: [{ _id: id("token"), actorId: id("clerk") }],
            notes: [{ _id: id("pin"), entryId: id("notes") }],
            _stats,
          },
        ],
        ...changes,
      },
    },
    media: new Map([["1-lobby.png", new Uint8Array(PNG)]]),
  };
}

/** The Problem that `read` throws, or null. Any other error fails the test. */
export function problemOf(read) {
  try {
    read();
    return null;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** The same, for a reader that takes its time. */
export function problemFrom(promise) {
  return promise.then(
    () => null,
    (error) => (error instanceof Problem ? error : Promise.reject(error)),
  );
}

/** A copy of `json` with its nth value, counting depth first and wrapping round, replaced. */
export function withValueReplaced(json, nth, replacement) {
  let count = 0;
  JSON.stringify(json, (_, value) => (count++, value));
  let left = 1 + (nth % (count - 1));
  return JSON.parse(JSON.stringify(json, (_, value) => (left-- === 0 ? replacement : value)));
}
