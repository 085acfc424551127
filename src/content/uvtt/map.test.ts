import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../files/limits.ts";
import { bytesOf, cabin, line, PNG, problemOf, SEEDED, withValueReplaced } from "../files/samples.fixture.ts";
import { layOut } from "./layout.ts";
import { readMap } from "./read.ts";

const laidOut = (changes = {}, opening = undefined) => layOut(readMap(bytesOf(cabin(changes))), opening);
const ofKind = ({ walls }, wanted) => walls.filter(({ kind }) => kind === wanted).map(({ c }) => c);
const BARE = { line_of_sight: [], objects_line_of_sight: [], portals: [] };

describe("layout", () => {
  test("a cropped map is measured from its origin, and what lies outside is counted", () => {
    const layout = laidOut();
    expect(layout).toMatchObject({ width: 800, height: 600, grid: { size: 100 } });
    expect(ofKind(layout, "door")).toEqual([[300, 100, 400, 100]]);
    expect(ofKind(layout, "window")).toEqual([[700, 200, 700, 300]]);
    expect(ofKind(layout, "wall")).toHaveLength(6);
    expect(ofKind(layout, "object")).toHaveLength(3);
    expect(layout.leftOut).toEqual([
      { key: "wallsOutside", count: 1 },
      { key: "portalsOutside", count: 1 },
    ]);
  });

  test("a wall is cut at the edge and kept along it; a point, a repeat and a touch are dropped", () => {
    const line_of_sight = [
      line(0, 0, 4, 4),
      line(2, -5, 2, 3),
      line(5, 5, 5, 5),
      line(4, 4, 0, 0),
      line(0, 3, 2, 3),
    ];
    const layout = laidOut({ ...BARE, line_of_sight });
    expect(ofKind(layout, "wall")).toEqual([
      [0, 100, 200, 300],
      [0, 0, 0, 200],
    ]);
    expect(layout.leftOut).toEqual([
      { key: "wallsOutside", count: 1 },
      { key: "needless", count: 2 },
    ]);
  });

  test("open portals can be asked for as doors", () => {
    expect(ofKind(laidOut({}, "openDoor"), "openDoor")).toEqual([[700, 200, 700, 300]]);
  });

  test("in format 1, objects alone are walls, and four portals round a door are one open door", () => {
    const box = [line(4, 2.9, 5, 2.9), line(5, 2.9, 5, 3.1), line(5, 3.1, 4, 3.1), line(4, 3.1, 4, 2.9)];
    const portals = [...box, line(8, 2, 8, 3)].map((bounds) => ({ bounds, closed: false }));
    const layout = laidOut({ format: 1, line_of_sight: [], portals });
    expect(ofKind(layout, "openDoor")).toEqual([
      [300, 200, 200, 200],
      [600, 100, 600, 200],
    ]);
    expect(ofKind(layout, "wall")).toHaveLength(3);
  });

  const doorsThrough = (points) => {
    const portals = points.slice(1).map((to, index) => ({ bounds: [points[index], to], closed: true }));
    return ofKind(laidOut({ ...BARE, format: 1, portals }), "door");
  };

  test("an outline that does not close is one door from jamb to jamb, wherever it starts", () => {
    const ring = line(4, 3.1, 5, 3.1, 5, 2.9, 4.6, 2.8, 4, 2.9);
    for (const start of ring.keys()) {
      const points = [...ring.slice(start), ...ring.slice(0, start)];
      for (const outline of [points, points.toReversed()]) {
        const ends = doorsThrough(outline).map(([x1, y1, x2, y2]) => [
          Math.min(x1, x2),
          Math.max(x1, x2),
          y1,
          y2,
        ]);
        expect(ends).toEqual([[200, 300, 200, 200]]);
      }
    }
  });

  test.for([
    ["in a row", line(3, 3, 3.5, 3, 4, 3, 4.5, 3, 5, 3)],
    ["round a closet", line(3, 3, 4, 3, 4, 4, 3, 4, 3, 3)],
    ["round a bay", line(3, 3, 3.3, 3.5, 4, 3.8, 4.7, 3.5, 5, 3)],
  ])("four doors %s stay four", ([, points]) => {
    expect(doorsThrough(points)).toHaveLength(4);
  });

  test("lights take their colour without its alpha, unless it is painted in", () => {
    expect(laidOut()).toMatchObject({
      lights: [{ x: 500, y: 300, config: { dim: 20, bright: 10, color: "#eccd8b" } }],
      environment: { darknessLevel: 0.8, globalLight: { enabled: false } },
    });
    const [painted] = laidOut({ environment: { baked_lighting: true } }).lights;
    expect(painted.config).toEqual({ dim: 20, bright: 10, color: null, alpha: 0 });
    expect(laidOut({ lights: [] }).environment).toEqual({ darknessLevel: 0, globalLight: { enabled: true } });
  });

  test("squares too small for Foundry are scaled up, walls and all", () => {
    const layout = laidOut({ resolution: { ...cabin().resolution, pixels_per_grid: 10 } });
    expect([layout.width, ...ofKind(layout, "door")]).toEqual([400, [150, 50, 200, 50]]);
  });
});

describe("pictures", () => {
  const pictureOf = (image) => readMap(bytesOf(cabin({ image }))).picture;

  test.for([
    ["png", PNG],
    ["jpg", Buffer.from("\xff\xd8\xff\xe0jfif", "latin1")],
    ["webp", Buffer.from("RIFF\n\0\0\0WEBPVP8 ", "latin1")],
  ])("%s is known by its bytes, bare, wrapped or as a data address", ([extension, bytes]) => {
    const bare = bytes.toString("base64");
    for (const image of [bare, bare.replace(/.{4}/g, "$&\r\n"), `data:image/gif;base64,${bare}`]) {
      expect(pictureOf(image)).toEqual({ extension, bytes: new Uint8Array(bytes) });
    }
  });

  test.for(["", null, undefined, "C:\\maps\\cabin.png"])("%j is no picture", (image) => {
    expect(pictureOf(image)).toBeNull();
  });
});

describe("bad input", () => {
  const wall = line(0, 0, 1, 1);

  test.for([
    ["empty", new Uint8Array()],
    ["notAMap", PNG],
    ["notAMap", bytesOf({ name: "An actor", format: 3 })],
    ["notAMap", bytesOf([cabin()])],
    ["newerMap", bytesOf(cabin({ format: 2 }))],
    ["brokenPicture", bytesOf(cabin({ image: btoa("<svg onload=alert(1)>") }))],
    ["brokenPicture", bytesOf(cabin({ image: "not base64!" }))],
    ["tooManyWalls", bytesOf(cabin({ line_of_sight: Array(LIMITS.walls).fill(wall) }))],
    ["tooManyLights", bytesOf(cabin({ lights: Array(LIMITS.lights + 1).fill({}) }))],
    ["tooIntricate", Buffer.from(`{"a":${"[".repeat(LIMITS.values)}`)],
    ["tooIntricate", bytesOf(cabin({ extra: Array(LIMITS.values).fill(0) }))],
    ["tooBig", new Uint8Array(LIMITS.fileBytes + 1)],
  ])("%s", ([reason, bytes]) => {
    expect(problemOf(() => readMap(bytes))?.reason).toBe(reason);
  });

  test("UTF-16 without a byte-order mark is not guessed at", () => {
    const little = Buffer.from(JSON.stringify(cabin()), "utf16le");
    for (const bytes of [little, Buffer.from(little).swap16()]) {
      expect(problemOf(() => readMap(bytes))?.reason).toBe("notAMap");
    }
  });

  test.for([
    ["tooManySquares", { map_size: { x: 2001, y: 6 } }, { count: 2001, limit: 2000 }],
    ["tooManySquares", { map_size: { x: 8, y: "2001" } }, { count: 2001, limit: 2000 }],
    ["tooManyPixels", { pixels_per_grid: 4097 }, { count: 4097, limit: 4096 }],
  ])("%s names the limit", ([reason, changes, details]) => {
    const bytes = bytesOf(cabin({ resolution: { ...cabin().resolution, ...changes } }));
    expect(problemOf(() => readMap(bytes))).toMatchObject({ reason, details });
  });

  test("a bad value is named", () => {
    const bytes = bytesOf(cabin({ line_of_sight: [wall, line(1, 1, 2, "north")] }));
    expect(problemOf(() => readMap(bytes))?.details).toEqual({ field: "line_of_sight.1.1.y" });
  });

  test("a file cut anywhere is called cut", () => {
    const bytes = bytesOf(cabin());
    for (let length = 1; length < bytes.length; length++) {
      expect(problemOf(() => readMap(bytes.subarray(0, length)))?.reason).toBe("brokenJson");
    }
  });
});

describe("properties", () => {
  function expectRefusedOrSound(bytes) {
    problemOf(() => {
      const { width, height, walls, lights, environment } = layOut(readMap(bytes));
      const points = [
        ...walls.flatMap(({ c }) => [c.slice(0, 2), c.slice(2)]),
        ...lights.map(({ x, y }) => [x, y]),
      ];
      const fits = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
      expect(points.filter(([x, y]) => !fits(x, width) || !fits(y, height))).toEqual([]);
      expect(environment.darknessLevel >= 0 && environment.darknessLevel <= 1).toBe(true);
    });
  }

  test("any value in any place, or any changed byte, gives a Problem or a scene that Foundry takes", () => {
    const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double({ min: -30, max: 30 }));
    fc.assert(
      fc.property(fc.nat(), anything, fc.nat(255), (place, value, byte) => {
        expectRefusedOrSound(bytesOf(withValueReplaced(cabin(), place, value)));
        const bytes = bytesOf(cabin());
        bytes[place % bytes.length] = byte;
        expectRefusedOrSound(bytes);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });

  test("every segment is either kept or counted as left out", () => {
    const number = fc.integer({ min: -40, max: 60 }).map((quarters) => quarters / 4);
    fc.assert(
      fc.property(fc.array(fc.tuple(number, number, number, number), { maxLength: 30 }), (segments) => {
        const { walls, leftOut } = laidOut({ ...BARE, line_of_sight: segments.map((each) => line(...each)) });
        expect(leftOut.reduce((sum, { count }) => sum + count, walls.length)).toBe(segments.length);
      }),
      SEEDED,
    );
  });

  test("line ends, key order, spacing, a byte-order mark and UTF-16 change nothing", () => {
    const form = fc.record({
      end: fc.constantFrom("\n", "\r\n", "\r"),
      indent: fc.constantFrom("", " ", "\t"),
      reversed: fc.boolean(),
      mark: fc.constantFrom("", "\uFEFF"),
      encoding: fc.constantFrom("utf8", "utf16le", "utf16be"),
    });
    fc.assert(
      fc.property(form, ({ end, indent, reversed, mark, encoding }) => {
        const order = (_, value) =>
          reversed && value.constructor === Object
            ? Object.fromEntries(Object.entries(value).reverse())
            : value;
        const start = encoding === "utf8" ? mark : "\uFEFF";
        const text = start + `\n${JSON.stringify(cabin(), order, indent)}\n`.replaceAll("\n", end);
        const bytes = Buffer.from(text, encoding === "utf8" ? "utf8" : "utf16le");
        expect(readMap(encoding === "utf16be" ? bytes.swap16() : bytes)).toEqual(readMap(bytesOf(cabin())));
      }),
      SEEDED,
    );
  });
});
