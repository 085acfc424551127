import { afterEach, expect, test, vi } from "vitest";
import { sceneInView } from "./rooms.ts";

const seat = vi.hoisted(() => ({}));
vi.mock("../foundry/camera.ts", () => ({ isMapHidden: () => seat.hidden, lastVisited: () => seat.visited }));
vi.mock("../foundry/scene/whose-scene.ts", () => ({ sceneOf: (id) => game.scenes.get(seat.cast[id]) }));
vi.mock("./viewer.ts", () => ({
  presentCast: () => Object.keys(seat.cast).map((id) => ({ id })),
  myRole: () => ({ id: seat.role }),
}));
afterEach(() => vi.unstubAllGlobals());

function inView({ hidden = true, cast = { ana: "cellar", ben: "attic" }, role, visited }) {
  Object.assign(seat, { hidden, cast, role, visited });
  const scenes = new Map(["title", "lake", "cellar", "attic"].map((id) => [id, { id }]));
  vi.stubGlobal("game", {
    scenes: Object.assign(scenes, { active: { id: "title" }, viewed: { id: "lake" } }),
  });
  return sceneInView().id;
}

test("with a map on the screen, it is the one that Foundry draws", () => {
  expect(inView({ hidden: false, role: "ben" })).toBe("lake");
});

test("with none, a living player has their own character's scene", () => {
  expect(inView({ role: "ben" })).toBe("attic");
});

test("the dead have the scene of the face that they last pressed, until the cast has left it", () => {
  expect(inView({ role: "cho" })).toBe("cellar");
  expect(inView({ role: "cho", visited: "attic" })).toBe("attic");
  expect(inView({ role: "cho", visited: "lake" })).toBe("cellar");
});

test("with nobody on a map, it is the active scene", () => {
  expect(inView({ cast: { ana: undefined } })).toBe("title");
});
