import { expect, test } from "vitest";
import { makeScene, middle, scenesOf, token } from "../scene/scene.fixture.ts";
import { carriedBy, lyingGear, shining } from "./gear.ts";
import { DEAD, play } from "./state.fixture.ts";

const TORCH = { gear: { torch: { name: "Torch", state: "ready", lit: false } } };
const key = (more) => ({
  gear: "key",
  from: null,
  name: "Key",
  scene: "cabin",
  ...middle(8, 8),
  hidden: false,
  ...more,
});

/** Ana and Ben are in the south room, and Cho is in the north. */
function cabin(setup, placedGear = []) {
  const game = play({ ana: structuredClone(TORCH), ...setup });
  const tokens = [token("ana", 1, 5), token("ben", 7, 7), token("cho", 1, 1), token("dev", 2, 1)];
  Object.assign(game.state, { scenes: scenesOf(makeScene({ tokens })), placedGear });
  return game;
}

const torch = (type, more) => ({ type, actor: "ana", gear: "torch", ...more });
const ON = torch("switchGear", { on: true });

test("only its owner switches gear on, and only if it gives light", () => {
  const game = cabin();
  expect(game.refusal("ben", ON)).toBe("notYours");
  expect(game.refusal("ben", { ...ON, actor: "ben" })).toBe("givesNoLight");
  game.run("ana", ON);
  expect(shining(game.of("ana"))).toEqual(["torch"]);
  expect(game.refusal("ana", ON)).toBe("stale");
});

test.each([
  ["put out", { type: "freeMove", move: "lightsOut", target: "ana" }],
  ["taken", { type: "horrorMove", move: "1.7", target: "ana", gear: "torch" }],
  ["dropped", torch("dropGear")],
  ["on a body", { type: "setDead", actor: "ana", dead: true }],
  ["from the last film", { type: "startNight" }],
])("a light that is %s does not shine", (_, command) => {
  const game = cabin();
  game.run("ana", ON);
  game.run("gm", command);
  expect(shining(game.of("ana"))).toEqual([]);
});

test("a flashlight outlasts its room's lights", () => {
  const game = cabin();
  game.run("ana", ON);
  game.run("gm", { type: "freeMove", move: "lightsOut", everywhere: true });
  expect(shining(game.of("ana"))).toEqual(["torch"]);
});

test("dropped gear cannot be used or taken, and is found once, by someone in its room", () => {
  const game = cabin();
  game.run("ana", torch("dropGear"));
  expect(carriedBy(game.state, game.of("ana"))).toEqual({});
  expect(game.refusal("ana", ON)).toBe("noGear");
  expect(game.refusal("gm", { type: "horrorMove", move: "1.7", target: "ana", gear: "torch" })).toBe(
    "noGear",
  );

  const find = (actor) => ({ type: "findGear", actor, gear: "torch", from: "ana" });
  expect(game.refusal("cho", find("cho"))).toBe("notHere");
  game.run("ben", find("ben"));
  expect(game.events).toMatchObject([{ deed: "found", from: "ana", to: "ben" }]);
  expect(game.refusal("ana", find("ana"))).toBe("notHere");
});

test("gear is given to another living Character, unless it is out of use", () => {
  const game = cabin({ dev: DEAD });
  expect(game.refusal("ana", torch("giveGear", { to: "ana" }))).toBe("notOnSelf");
  expect(game.refusal("ana", torch("giveGear", { to: "dev" }))).toBe("dead");
  game.run("ana", torch("giveGear", { to: "ben" }));
  expect(game.events).toMatchObject([{ deed: "given", gear: "torch", from: "ana", to: "ben" }]);
  game.move("gm", "1.7", { target: "cho", gear: "torch" });
  expect(game.refusal("cho", torch("giveGear", { actor: "cho", to: "ben" }))).toBe("outOfUse");
});

test("what the dead carried lies with their body", () => {
  const game = cabin({ dev: DEAD });
  const find = (actor) => ({ type: "findGear", actor, gear: "torch", from: "dev" });
  expect(game.refusal("ana", find("ana"))).toBe("notHere");
  expect(game.refusal("cho", find("cho"))).toBeUndefined();
});

test("placed gear is found once a film, and if it is hidden, only by the GM's leave", () => {
  const game = cabin({}, [key({ hidden: true })]);
  const find = { type: "findGear", actor: "ben", gear: "key" };
  expect(game.refusal("ben", find)).toBe("notHere");
  game.run("gm", find);
  expect(lyingGear(game.state)).toEqual([]);
  game.run("gm", { type: "startNight" });
  expect(lyingGear(game.state)).toMatchObject([{ name: "Key" }]);
});

test("placed gear that a survivor still carries does not lie there again", () => {
  const game = cabin({ ben: { gear: { copy: { name: "Key", state: "ready", foundAs: "key" } } } }, [key()]);
  expect(lyingGear(game.state)).toEqual([]);
  game.run("gm", { type: "startNight", cast: ["ana"] });
  expect(lyingGear(game.state)).toMatchObject([{ name: "Key" }]);
});

test("gear that was dropped on a map that is gone is carried again", () => {
  const game = cabin();
  game.run("ana", torch("dropGear"));
  game.state.scenes = scenesOf(makeScene({ id: "barn" }));
  expect(game.refusal("ana", ON)).toBeUndefined();
});
