import fc from "fast-check";
import { expect, test } from "vitest";
import { reversed } from "../scene/hauntings.ts";
import { applyEdits, makeScene, middle, scenesOf, token, uuid } from "../scene/scene.fixture.ts";
import { FREE_MOVES, POINTS_AT } from "../scene/effects.ts";
import { MOVES, ruleOf } from "./moves.ts";
import { DEAD, play } from "./state.fixture.ts";

const doors = [uuid("Wall", "door")];
const lights = [uuid("AmbientLight", "bulb")];
const commandFor = (move, aim) => ({
  type: FREE_MOVES.includes(move) ? "freeMove" : "horrorMove",
  move,
  ...aim,
});

function haunted(scene = makeScene(), music) {
  const game = play({ cho: DEAD, dev: DEAD });
  game.state.scenes = scenesOf(scene, music);
  const edits = () => game.events.flatMap((event) => event.edits ?? []);
  const run = (command) => {
    const id = game.run("gm", command);
    applyEdits(scene, edits());
    return id;
  };
  return { game, scene, edits, run, move: (move, aim) => run(commandFor(move, aim)) };
}

const where = (scene, id) => scene.tokens.find((each) => each.id === id);

const [spot, other] = [middle(1, 6), middle(8, 6)];
const SHOWN = ["hidden", "it", false];
const ARRIVES = [["position", "it", { x: 100, y: 600 }], SHOWN];
const tinted = (darknessLevel, hue, intensity) => {
  const tint = { hue, intensity };
  return [["mood", "cabin", { darknessLevel, base: tint, dark: tint }]];
};
const copy = (x) => ["apparition", expect.any(String), { x, y: 600 }];

/** What each Move is aimed at, the edits that it makes, whether the GM can end it, and what is heard. */
const MAP_EFFECTS = {
  lightsOut: [{ lights }, [["lampOff", "bulb", true]], true],
  noise: [{}, [], false, "noise"],
  knockOver: [{}, [], false, "knock"],
  slamDoor: [{ doors }, [["door", "door", "closed"]], false, "slam"],
  openDoor: [{ doors: [uuid("Wall", "panel")] }, [["door", "panel", "open"]], false, "creak"],
  flicker: [{ lights }, [["flicker", "bulb", true]], true],
  shiver: [{ target: "ana" }, [], false, "shiver"],
  chill: [{}, [], false, "chill"],
  silence: [{}, [["playing", "song", false]], true, "silence"],
  vanish: [{}, [["hidden", "it", true]], false],
  1.1: [{}, [], false],
  1.2: [{}, [], false, "signature"],
  1.3: [{ target: "ana" }, [], false],
  1.4: [{}, tinted(0.55, 0.3, 0.15), false],
  1.5: [{}, [], false],
  1.6: [{}, [SHOWN], false, "sting"],
  1.7: [{}, [], false],
  1.8: [{ doors }, [["door", "door", "locked"]], true, "slam"],
  1.9: [{ doors }, [["door", "door", "locked"]], true, "slam"],
  "1.10": [{ target: "ana" }, [], false],
  2.1: [{ points: [spot, other] }, [...ARRIVES, copy(800)], true, "sting"],
  2.2: [{ points: [spot] }, ARRIVES, false, "sting"],
  2.3: [{}, [], false],
  2.4: [{ target: "ana" }, [], false],
  2.5: [{}, tinted(0.75, 0.76, 0.3), false],
  2.6: [{ target: "ana" }, [], false],
  2.7: [{}, [], false],
  2.8: [{ doors }, [["door", "door", "locked"]], false, "slam"],
  2.9: [{ doors }, [["door", "door", "locked"]], false, "slam"],
  "2.10": [{ group: ["ben"], points: [spot] }, [["position", "ben", { x: 100, y: 600 }]], false],
  3.1: [{ target: "ben" }, [["position", "it", { x: 500, y: 500 }], SHOWN], false, "sting"],
  3.2: [{ points: [spot, other, middle(3, 6)] }, [...ARRIVES, copy(800), copy(300)], true, "sting"],
  3.3: [{ points: [spot] }, ARRIVES, false, "sting"],
  3.4: [{ target: "ana" }, [], false],
  3.5: [{ target: "ana" }, [], false],
  3.6: [{}, tinted(0.95, 0, 0.5), false],
  3.7: [{ target: "ana" }, [], false],
  3.8: [{ target: "ana", points: [spot] }, [["position", "ana", { x: 100, y: 600 }]], false],
  3.9: [{ target: "ana" }, [], false],
  "3.10": [{ target: "ana" }, [], false],
};

test.each([...FREE_MOVES, ...MOVES.map(({ id }) => id)])("what %s does on the map", (id) => {
  const [aim, expected, ends, sound] = MAP_EFFECTS[id];
  const { game, scene, edits, move } = haunted(makeScene(), ["song"]);
  where(scene, "it").hidden = id !== "vanish";
  const step = move(id, aim);
  expect(edits().map((edit) => [edit.kind, edit.id, edit.after])).toEqual(expected);
  expect(game.refusal("gm", { type: "endEffect", step })).toBe(ends ? undefined : "stale");
  expect(ruleOf(id).sound).toBe(sound);

  for (const [kind, given] of Object.entries({ doors, lights, points: [spot] })) {
    const takes = kind in aim || (id === "1.6" && kind === "points");
    const refused = haunted().game.refusal("gm", commandFor(id, { ...aim, [kind]: aim[kind] ?? given }));
    expect(refused, kind).toBe(takes ? undefined : `takesNo.${kind}`);
  }
});

test.each([
  ["1.6", [1]],
  ["2.1", [2]],
  ["2.2", [1]],
  ["3.2", [2, 3, 4, 5, 6]],
  ["3.3", [1]],
])("%s puts The Horror in %j places", (id, counts) => {
  const allows = (length) => {
    const points = Array.from({ length }, (_, column) => middle(column, 8));
    return !haunted().game.refusal("gm", commandFor(id, { points }));
  };
  expect([1, 2, 3, 4, 5, 6, 7].filter(allows)).toEqual(counts);
});

test("a door locked for a while is left closed when that ends, and one locked for good is not listed to end", () => {
  const { game, scene, run, move } = haunted();
  run({ type: "endEffect", step: move("1.8", { doors }) });
  expect(scene.walls[1].door).toBe("closed");
  move("1.9", { doors });
  const step = move("2.8", { doors });
  expect(game.refusal("gm", { type: "endEffect", step })).toBe("stale");
  expect(game.refusal("dev", commandFor("openDoor", { doors }))).toBe("doorBlocked");
  expect(game.refusal("gm", commandFor("1.8", { doors }))).toBe("lockedAlready");
  move("slamDoor", { doors });
  expect(scene.walls[1].door).toBe("locked");
  run({ type: "restoreScene" });
  expect(scene.walls[1].door).toBe("open");
});

test("the world darkens in three steps, and a lesser step never lightens it", () => {
  const { scene, move } = haunted();
  const after = (id) => move(id) && scene.mood.darknessLevel;
  expect(["1.4", "1.4", "2.5", "3.6", "1.4"].map(after)).toEqual([0.55, 0.55, 0.75, 0.95, 0.95]);
});

test("The Horror appears in several places as copies, which go when it next appears or vanishes", () => {
  const { scene, move } = haunted();
  move("3.2", { points: [middle(1, 1), middle(1, 1), middle(7, 7)] });
  const horrors = () => scene.tokens.filter(({ isHorror, hidden }) => isHorror && !hidden);
  expect(new Set(horrors().map(({ x, y }) => `${x},${y}`)).size).toBe(3);
  move("3.1", { target: "ben" });
  expect(horrors()).toMatchObject([{ id: "it", x: 500, y: 500 }]);
  move("vanish");
  expect(horrors()).toEqual([]);
});

test("with no token on the scene, The Horror gets one for the occasion", () => {
  const { scene, move } = haunted(makeScene({ tokens: [] }));
  move("2.2", { points: [middle(4, 4)] });
  expect(scene.tokens).toMatchObject([{ x: 400, y: 400, apparition: true }]);
});

test("Characters are dragged to free squares, and each counts as targeted", () => {
  const { game, scene, move } = haunted();
  move("2.10", { group: ["ana", "ben"], points: [middle(0, 0)] });
  expect([where(scene, "ana"), where(scene, "ben")]).toMatchObject([
    { x: 0, y: 0 },
    { x: 100, y: 0 },
  ]);
  expect(game.state.night.tallies.map(({ targeted }) => targeted)).toEqual([1, 1]);
});

test("an eerie silence pauses what is playing, until it is ended", () => {
  const { edits, run, move } = haunted(makeScene(), ["song"]);
  const step = move("silence");
  expect(edits()).toMatchObject([{ id: "song", after: false }]);
  run({ type: "endEffect", step });
  expect(edits()).toMatchObject([{ id: "song", after: true }]);
});

test.each([
  ["1.8", { doors: [uuid("Wall", "gone")] }, "targetGone"],
  ["1.8", { doors: [uuid("Wall", "door", "barn")] }, "otherScene"],
  ["1.8", { doors: [uuid("Wall", "west")] }, "notADoor"],
  ["1.8", { doors: [uuid("Wall", "panel")] }, "notADoor"],
  ["1.8", { doors: [...doors, ...lights] }, "notADoor"],
  ["1.8", { doors, scene: "deleted" }, "noScene"],
  ["1.8", { lights }, "takesNo.lights"],
  ["lightsOut", { lights: doors }, "notALight"],
  ["2.2", { points: [middle(10, 0)] }, "offTheMap"],
  ["2.2", { points: [middle(1, 1), middle(2, 2)] }, "onePlace"],
  ["2.1", { points: [middle(1, 1)] }, "morePlaces"],
  ["3.8", { points: [middle(1, 1)] }, "needsTarget"],
  ["2.10", { group: ["cho"], points: [middle(1, 1)] }, "dead"],
])("%s at %j is refused as %s", (move, aim, reason) => {
  const { game } = haunted();
  game.roll("ana", "cool", [1, 1]);
  expect(game.refusal("dev", commandFor(move, aim))).toBe(reason);
});

test("a player's Free Moves are paced, each seat by itself, and the GM's are not", () => {
  const { game } = haunted();
  const noise = commandFor("noise");
  for (const who of ["dev", "dev", "dev", "cho", "gm", "gm", "gm", "gm"]) game.run(who, noise);
  game.state.now = 29_000;
  expect([game.refusal("dev", noise), game.refusal("cho", noise)]).toEqual(["tooSoon", undefined]);
  game.state.now = 30_000;
  expect(game.refusal("dev", noise)).toBeUndefined();
});

test("a shiver is known to its victim and The Horror, and the X-card holds every Move", () => {
  const { game, move } = haunted();
  move("shiver", { target: "ana" });
  expect(game.events[0].players).toEqual(["anaUser", "choUser", "devUser"]);
  game.state.held = true;
  expect([commandFor("noise"), commandFor("1.2")].map((each) => game.refusal("gm", each))).toEqual([
    "held",
    "held",
  ]);
});

test("after any Moves, reversing each edit or restoring the scene gives back the scene as it was", () => {
  const staged = [...FREE_MOVES, ...MOVES.map(({ id }) => id)].filter((move) => ruleOf(move).map);
  const point = fc.tuple(fc.nat(9), fc.nat(9)).map(([column, row]) => middle(column, row));
  const turn = fc.tuple(
    fc.constantFrom(...staged),
    fc.array(point, { minLength: 1, maxLength: 2 }),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 30, size: "max" }), (turns) => {
      const { game, scene, edits, run } = haunted();
      const made = [];
      for (const [move, points, end] of turns) {
        const prop = POINTS_AT[ruleOf(move).map.does];
        const command = commandFor(move, {
          target: "ana",
          ...(prop && { [prop]: { doors, lights, points }[prop] }),
        });
        if (game.refusal("gm", command)) continue;
        const ending = { type: "endEffect", step: run(command) };
        made.push(...edits());
        if (end && !game.refusal("gm", ending)) made.push(...(run(ending) && edits()));
      }
      const undone = structuredClone(scene);
      applyEdits(undone, made.reverse().map(reversed));
      expect(undone).toEqual(makeScene());

      expect(game.state.night.hauntings.length).toBeLessThanOrEqual(8);
      if (game.state.night.hauntings.length > 0) run({ type: "restoreScene", scene: "cabin" });
      expect([scene, game.state.night.hauntings]).toEqual([makeScene(), []]);
    }),
    { seed: 1982, numRuns: 200 },
  );
});

test("a player cannot name a door on a scene that they cannot view, and the GM can", () => {
  const { game } = haunted();
  const slam = commandFor("slamDoor", { doors, scene: "cabin" });
  expect(game.refusal("dev", slam)).toBeUndefined();
  game.state.scenes.isOpenTo = (_scene, user) => user === "choUser";
  expect(["dev", "cho", "gm"].map((who) => game.refusal(who, slam))).toEqual([
    "noScene",
    undefined,
    undefined,
  ]);
});

test.each([{ type: "restoreScene", scene: "cabin" }, { type: "restoreScene" }])(
  "%j puts the living back, and leaves a body where it fell",
  (restore) => {
    const { scene, run, move } = haunted();
    move("2.10", { group: ["ana", "ben"], points: [middle(0, 0)] });
    run({ type: "setDead", actor: "ben", dead: true });
    where(scene, "ben").body = true;
    run({ type: "seat", actor: "ben", seated: false });
    run(restore);
    expect([where(scene, "ana"), where(scene, "ben")]).toMatchObject([
      { x: 200, y: 300 },
      { x: 100, y: 0 },
    ]);
  },
);

test("End leaves alone a door that was unlocked and opened by hand", () => {
  const { game, scene, run, move } = haunted();
  const ending = { type: "endEffect", step: move("1.8", { doors }) };
  scene.walls[1].door = "open";
  run(ending);
  expect([scene.walls[1].door, game.refusal("gm", ending)]).toEqual(["open", "stale"]);
});

test("a copy of a haunted scene is restored, with what Moves have done to it since", () => {
  const original = haunted();
  original.move("1.8", { doors });
  original.move("1.4");
  const inherited = original.game.state.night.hauntings.map(({ edit }) => ({ ...edit, scene: "copy" }));
  const { scene, run, move } = haunted({ ...structuredClone(original.scene), id: "copy", inherited });
  move("3.6");
  run({ type: "restoreScene", scene: "copy" });
  expect(scene).toMatchObject(makeScene({ id: "copy" }));
});

test("appearing behind a Character with no token is refused, unless the map is only a backdrop", () => {
  const behind = commandFor("3.1", { target: "ben" });
  const refusal = (tokens) => haunted(makeScene({ tokens })).game.refusal("gm", behind);
  expect([refusal([token("ana", 2, 3)]), refusal([])]).toEqual(["notOnScene", undefined]);
});
