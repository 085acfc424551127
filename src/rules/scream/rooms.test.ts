import { expect, test } from "vitest";
import { applyEdits, makeScene, middle, scenesOf, token, uuid, wall } from "../scene/scene.fixture.ts";
import { companyOf, isAlone, isLit } from "../scene/whereabouts.ts";
import { inPlay } from "./seats.ts";
import { DEAD, play } from "./state.fixture.ts";

/** The cabin has a north room, with only The Horror in it, and a south room with Ana, Ben and the bulb. */
function cabin(changes, setup) {
  const scene = makeScene(changes);
  const game = play({ cho: DEAD, dev: DEAD, ...setup });
  game.state.scenes = scenesOf(scene);
  const rooms = game.state.scenes.roomsOf(scene);
  const edits = () => game.events.flatMap((event) => event.edits ?? []);
  const run = (command, who = "gm") => {
    const id = game.run(who, command);
    applyEdits(scene, edits());
    return id;
  };
  const [north, south] = [rooms.at(middle(1, 1)), rooms.at(middle(1, 6))];
  const made = () => edits().map(({ kind, id, after }) => [kind, id, after]);
  return { game, scene, rooms, north, south, run, made };
}

const free = (move, aim) => ({ type: "freeMove", move, ...aim });
const TWO_BULBS = {
  lights: [
    { id: "north", ...middle(1, 1), off: false },
    { id: "south", ...middle(5, 5), off: false },
  ],
};

test("a room stands for its own lights, and the whole map for all of them", () => {
  const { run, made, south, north, scene, rooms } = cabin(TWO_BULBS);
  run(free("lightsOut", { rooms: [south.id] }), "cho");
  expect(made()).toEqual([["lampOff", "south", true]]);
  expect([isLit(scene, rooms, south), isLit(scene, rooms, north)]).toEqual([false, true]);
  run(free("lightsOut", { everywhere: true }), "cho");
  expect(made()).toEqual([["lampOff", "north", true]]);
});

test("a room stands for its doors from either side, and never for a secret one", () => {
  for (const side of ["north", "south"]) {
    const { run, made, ...rooms } = cabin();
    run(free("slamDoor", { rooms: [rooms[side].id] }));
    expect(made()).toEqual([["door", "door", "closed"]]);
    run(free("openDoor", { rooms: [rooms[side].id] }));
    expect(made()).toEqual([["door", "door", "open"]]);
  }
});

test("one blocked door does not keep a room's others shut", () => {
  const walls = [
    wall("west", [0, 3, 5, 3], { door: "closed" }),
    wall("east", [5, 3, 10, 3], { door: "closed" }),
  ];
  const { run, made, south } = cabin({ walls });
  run({ type: "horrorMove", move: "1.8", doors: [uuid("Wall", "west")] });
  run(free("openDoor", { rooms: [south.id] }));
  expect(made()).toEqual([["door", "east", "open"]]);
});

test("a room stands for a spot in it", () => {
  const { run, scene, rooms, north } = cabin();
  run({ type: "horrorMove", move: "3.8", target: "ben", rooms: [north.id] });
  const { x, y } = scene.tokens.find(({ id }) => id === "ben");
  expect(rooms.at({ x: x + 50, y: y + 50 })).toBe(north);
});

test("a room that has changed, or has no door to lock, is refused and the Move is still owed", () => {
  const { game, scene, south } = cabin();
  game.roll("ana", "cool", [1, 1]);
  const lock = { type: "horrorMove", move: "1.8", rooms: [south.id] };
  game.state.scenes = scenesOf({ ...scene, walls: [wall("across", [0, 4, 10, 4])] });
  expect(game.refusal("cho", lock)).toBe("roomChanged");
  const [bare] = game.state.scenes.roomsOf().all;
  expect(game.refusal("cho", { ...lock, rooms: [bare.id] })).toBe("noDoors");
  expect(game.owed()).toContain("choUser");
});

test("only a Move on doors or lights takes the whole map", () => {
  expect(cabin().game.refusal("gm", free("vanish", { everywhere: true }))).toBe("takesNo.everywhere");
});

test("a scene with no lights is darkened as a whole, until the GM ends it", () => {
  const { run, scene, south, rooms } = cabin({ lights: [], daylight: true });
  const before = structuredClone(scene);
  const step = run(free("lightsOut", { rooms: [south.id] }));
  expect(scene).toMatchObject({ daylight: false, mood: { darknessLevel: 1 } });
  expect(isLit(scene, rooms, south)).toBe(false);
  run({ type: "endEffect", step });
  expect(scene).toEqual(before);
});

test("a scene that is darkened and then made sinister can be lit again, and restored", () => {
  const { run, scene } = cabin({ lights: [], daylight: true });
  const before = structuredClone(scene);
  const step = run(free("lightsOut", { everywhere: true }));
  run({ type: "horrorMove", move: "1.4" });
  expect(scene.mood.darknessLevel).toBe(1);
  run({ type: "endEffect", step });
  expect(scene).toMatchObject({ daylight: true, mood: { darknessLevel: 0.55, dark: { hue: 0.3 } } });
  run({ type: "restoreScene" });
  expect(scene).toEqual(before);
});

test("Turn Out The Lights with nothing aimed at is only narration, even with no lights", () => {
  const { run, made } = cabin({ lights: [], daylight: true });
  run(free("lightsOut"));
  expect(made()).toEqual([]);
});

test("a scenario's own Free Move has its map effect, and is not owed or in any column", () => {
  const whistle = {
    id: "whistle",
    name: "Whistle",
    column: null,
    effect: { kind: "story" },
    map: { does: "slam" },
  };
  const { game, run, made, south } = cabin(undefined, { ownMoves: [whistle] });
  run(free("whistle", { rooms: [south.id] }), "cho");
  expect(made()).toEqual([["door", "door", "closed"]]);
  expect(game.refusal("gm", { type: "horrorMove", move: "whistle" })).toBe("noMove");
  expect(game.refusal("gm", free("1.3"))).toBe("malformed");
});

test("a standard Free Move wounds nobody, whatever the command asks", () => {
  const { game, run } = cabin();
  run(free("shiver", { target: "ana", wounds: { ana: 2 } }), "cho");
  expect(game.of("ana").wounds).toBe(0);
});

test("a Character is alone only when another is somewhere else", () => {
  const aloneIn = (tokens) => {
    const { state } = cabin({ tokens }).game;
    return inPlay(state).flatMap((each) => (isAlone(state, each, inPlay(state)) ? each.id : []));
  };
  expect(aloneIn([token("ana", 1, 5), token("ben", 7, 7)])).toEqual([]);
  expect(aloneIn([token("ana", 1, 1), token("ben", 7, 7)])).toEqual(["ana", "ben"]);
  expect(aloneIn([token("ana", 1, 1)])).toEqual([]);
  const { state } = cabin().game;
  expect(companyOf(state, state.characters.ana, inPlay(state))).toEqual([state.characters.ben]);
});

test("only a GM sends Characters, and only living ones, to a scene that exists", () => {
  const { game } = cabin();
  const send = { type: "sendTo", actors: ["ana", "ana", "ben"], scene: "cabin" };
  expect(game.refusal("ana", send)).toBe("gmOnly");
  expect(game.refusal("gm", { ...send, scene: "gone" })).toBe("noScene");
  expect(game.refusal("gm", { ...send, actors: [] })).toBe("needsTarget");
  expect(game.refusal("gm", { ...send, actors: ["cho"] })).toBe("dead");
  game.run("gm", send);
  expect(game.events[0].travellers.map(({ actor }) => actor)).toEqual(["ana", "ben"]);
});
