import { expect, test } from "vitest";
import { makeScene, middle, scenesOf, token } from "../scene/scene.fixture.ts";
import { frightsRules } from "./decide.ts";
import { makeFrightsState } from "./state.fixture.ts";

const AUTHOR = { id: "author", isGM: true };
const scenes = scenesOf(makeScene());
const rooms = [scenes.roomsOf().at(middle(5, 5)).id];
const start = () => ({ ...makeFrightsState(), scenes, menaces: [{ id: "slime", name: "Slime" }] });
const decide = (state, command, sender = AUTHOR) =>
  frightsRules.decide(state, { id: "f".repeat(16), ...command }, sender);

test.each([
  ["lightsOut", { kind: "lampOff", after: true }],
  ["lockDoor", { kind: "door", after: "locked" }],
])("the Author's %s changes a room, and a new night puts it back", (move, edit) => {
  const { state, events } = decide(start(), { type: "freeMove", move, rooms });
  expect(events).toMatchObject([{ type: "scare", edits: [edit] }]);
  const next = decide(state, { type: "startNight" });
  expect(next.events.at(-1)).toMatchObject({ type: "stage", edits: [{ before: edit.after }] });
  expect(next.state.night.hauntings).toEqual([]);
});

test("a player has no Free Moves", () => {
  const player = { id: "ivyUser", isGM: false };
  expect(decide(start(), { type: "freeMove", move: "noise" }, player).reason).toBe("gmOnly");
});

test("a shiver is known only to its victim's player", () => {
  const { events } = decide(start(), { type: "freeMove", move: "shiver", target: "ivy" });
  expect(events[0].players).toEqual(["ivyUser"]);
});

test("a monster that appears is revealed, once and for the sequel too, unless only some saw it", () => {
  const lair = makeScene({ tokens: [token("slime", 1, 1, { isHorror: true, hidden: true })] });
  const hidden = { ...start(), scenes: scenesOf(lair) };
  const appear = { type: "freeMove", move: "appear" };
  expect(decide(hidden, { ...appear, only: ["ivy"] }).state.night.revealed).toEqual([]);
  const { state } = decide(hidden, appear);
  expect(decide(state, { type: "reveal", actor: "slime" }).reason).toBe("stale");
  expect(decide(state, { type: "sequel" }).state.night.revealed).toEqual(["slime"]);
});
