import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { LightData } from "../documents/light-data.ts";
import { rotationToward } from "./areas.ts";
import type { SceneLight, SceneToken, SceneWall, Surroundings, Viewer } from "./vision.ts";
import { sees, seesToken, visionOf } from "./vision.ts";

const ALWAYS = { min: 0, max: 1 };
const DAYLIGHT = { darknessLevel: 0.5, globalLight: { enabled: true, darkness: ALWAYS } };

function light(given: Partial<LightData> = {}): LightData {
  return { dim: 0, bright: 0, angle: 360, alpha: 0.5, color: null, darkness: ALWAYS, ...given };
}

/** One square across, and placed by its middle. A unit of distance is a pixel. */
function token(x: number, y: number, given: Partial<SceneToken> = {}): SceneToken {
  const sight = { enabled: true, range: 0, angle: 360 };
  return {
    x: x - 50,
    y: y - 50,
    width: 1,
    height: 1,
    hidden: false,
    rotation: 0,
    sight,
    light: light(),
    ...given,
  };
}

function lamp(x: number, y: number, given: Partial<SceneLight> = {}): SceneLight {
  return { x, y, hidden: false, rotation: 0, walls: true, config: light({ dim: 300 }), ...given };
}

/** From the top of the scene to the bottom. */
function wall(x: number, given: Partial<SceneWall> = {}): SceneWall {
  return { c: [x, 0, x, 1000], sight: 20, light: 20, door: 0, ds: 0, ...given };
}

function scene(given: Partial<Surroundings>): Surroundings {
  return {
    tokenVision: true,
    dimensions: { width: 1000, height: 1000, size: 100, distance: 100 },
    environment: { darknessLevel: 0.5, globalLight: { enabled: false, darkness: ALWAYS } },
    walls: [],
    lights: [],
    tokens: [],
    ...given,
  };
}

const viewer = (given: Partial<Viewer>): Viewer => ({ isGM: false, controlled: [], observed: [], ...given });

function seenBy(eye: SceneToken, given: Partial<Surroundings> = {}): (x: number, y?: number) => boolean {
  const vision = visionOf(scene({ tokens: [eye], ...given }), viewer({ observed: [eye] }));
  return (x, y = 500) => sees(vision, { x, y }, 0);
}

describe("whose tokens give sight", () => {
  const [west, east] = [token(100, 500), token(900, 500)];
  const hidden = token(100, 500, { hidden: true });
  const blind = token(100, 500, { sight: { enabled: false, range: 0, angle: 360 } });
  const halves = scene({ environment: DAYLIGHT, walls: [wall(500)] });

  it.each<[string, Partial<Viewer>, boolean[]]>([
    ["a player with no token", {}, [false, false]],
    ["a player who controls none", { observed: [west, east] }, [true, true]],
    ["a player who controls one", { controlled: [west], observed: [west, east] }, [true, false]],
    ["a player who controls a blind one", { controlled: [blind], observed: [blind, east] }, [false, true]],
    ["a player with a hidden one", { observed: [hidden, east] }, [false, true]],
    ["a GM who controls none", { isGM: true, observed: [west] }, [true, true]],
    ["a GM who controls a hidden one", { isGM: true, controlled: [hidden], observed: [east] }, [true, false]],
  ])("%s", (_, given, expected) => {
    const vision = visionOf(halves, viewer(given));
    expect([300, 700].map((x) => sees(vision, { x, y: 500 }))).toEqual(expected);
  });

  it("does not matter without token vision", () => {
    expect(sees(visionOf(scene({ tokenVision: false }), viewer({})), { x: 1, y: 1 })).toBe(true);
  });
});

describe("line of sight", () => {
  const eye = token(100, 500);

  it.each<[string, SceneWall[], boolean]>([
    ["a wall", [wall(500)], false],
    ["a closed door", [wall(500, { door: 1 })], false],
    ["a locked door", [wall(500, { door: 1, ds: 2 })], false],
    ["an open door", [wall(500, { door: 1, ds: 1 })], true],
    ["a window", [wall(500, { sight: 0, light: 0 })], true],
    ["one limited wall", [wall(500, { sight: 10 })], true],
    ["two limited walls", [wall(400, { sight: 10 }), wall(500, { sight: 10 })], false],
    ["a wall of no length", [wall(500, { c: [500, 500, 500, 500] })], true],
  ])("past %s", (_, walls, expected) => {
    const seen = seenBy(eye, { environment: DAYLIGHT, walls });
    expect([seen(450), seen(700)]).toEqual([true, expected]);
  });

  it("keeps to the token's angle", () => {
    const facingEast = token(500, 500, { rotation: 270, sight: { enabled: true, range: null, angle: 90 } });
    expect([900, 100].map((x) => seenBy(facingEast)(x))).toEqual([true, false]);
  });

  it("agrees with a straight ray, among walls that cross, touch and overlap", () => {
    const onGrid = fc.integer({ min: 0, max: 10 }).map((square) => square * 100);
    const segment = fc.tuple(onGrid, onGrid, onGrid, onGrid);
    const straddles = ([ax, ay, bx, by]: SceneWall["c"], [cx, cy, dx, dy]: SceneWall["c"]): boolean =>
      ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) * ((bx - ax) * (dy - ay) - (by - ay) * (dx - ax)) < 0;
    const agrees = fc.property(fc.array(segment, { maxLength: 12 }), segment, (lines, [x, y, toX, toY]) => {
      const ray: SceneWall["c"] = [x + 0.031, y + 0.017, toX + 41.3, toY + 27.9];
      const seen = seenBy(token(x, y), { environment: DAYLIGHT, walls: lines.map((c) => wall(0, { c })) });
      return seen(ray[2], ray[3]) !== lines.some((c) => straddles(c, ray) && straddles(ray, c));
    });
    fc.assert(agrees, { seed: 1, numRuns: 1000 });
  });
});

describe("light", () => {
  const eye = token(100, 500);

  it("is needed beyond the sight range, which starts at the token's edge", () => {
    const seen = seenBy(token(100, 500, { sight: { enabled: true, range: 200, angle: 360 } }));
    expect([seen(340), seen(360), seenBy(eye)(110)]).toEqual([true, false, false]);
  });

  it("is seen from any distance, as far as it reaches, unless it is hidden", () => {
    const seen = seenBy(eye, { lights: [lamp(900, 500)] });
    expect([seen(610), seen(590)]).toEqual([true, false]);
    expect(seenBy(eye, { lights: [lamp(900, 500, { hidden: true })] })(900)).toBe(false);
  });

  it("is stopped by a wall, unless it ignores walls", () => {
    const walls = [wall(500)];
    expect(seenBy(eye, { walls, lights: [lamp(600, 500)] })(450)).toBe(false);
    expect(seenBy(eye, { walls, lights: [lamp(600, 500, { walls: false })] })(450)).toBe(true);
  });

  it("shines only in its range of darkness", () => {
    const darkness = { min: 0, max: 0.4 };
    const environment = { darknessLevel: 0.5, globalLight: { enabled: true, darkness } };
    const lights = [lamp(900, 500, { config: light({ dim: 300, darkness }) })];
    expect(seenBy(eye, { environment, lights })(900)).toBe(false);
  });

  it("falls where its token faces, and on the token", () => {
    const beam = light({ dim: 300, angle: 90 });
    const south = seenBy(token(500, 500, { light: beam }));
    expect([south(500, 840), south(690, 700), south(500, 460)]).toEqual([true, true, true]);
    expect([south(500, 860), south(710, 700), south(500, 400)]).toEqual([false, false, false]);
    const west = seenBy(token(500, 500, { light: beam, rotation: rotationToward(-1, 0) }));
    expect([rotationToward(-1, 0), west(200), west(800)]).toEqual([90, true, false]);
  });

  it("goes out with a hidden token", () => {
    const bearer = token(900, 500, { hidden: true, light: light({ dim: 300 }) });
    expect(seenBy(eye, { tokens: [eye, bearer] })(800)).toBe(false);
  });

  it("is shaped again only when a wall in its reach changes", () => {
    const lights = [lamp(200, 500)];
    const outline = (...walls: SceneWall[]): unknown =>
      [...visionOf(scene({ lights, walls }), viewer({})).lights.values()][0]?.outline;
    const first = outline(wall(400));
    expect(outline(wall(400), wall(900))).toBe(first);
    expect(outline(wall(300))).not.toBe(first);
  });
});

it("shows a player the tokens that they see through or that are partly lit, and no hidden one", () => {
  const tokens = [token(100, 500), token(300, 500), token(590, 500), token(900, 500, { hidden: true })];
  const seenFor = (who: Viewer): boolean[] => {
    const vision = visionOf(scene({ tokens, lights: [lamp(900, 500)] }), who);
    return tokens.map((each) => seesToken(vision, who, each, 100));
  };
  expect(seenFor(viewer({ observed: tokens.slice(0, 1) }))).toEqual([true, false, true, false]);
  expect(seenFor(viewer({ isGM: true }))).toEqual([true, true, true, true]);
});
