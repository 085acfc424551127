import { expect, test } from "vitest";
import { makeScene, scenesOf, token } from "../scene/scene.fixture.ts";
import { DEAD, play } from "./state.fixture.ts";

function withWalt() {
  const game = play({ walt: { owners: [] }, dev: DEAD });
  game.state.scenes = scenesOf(makeScene({ tokens: [token("walt", 1, 1)] }));
  return game;
}

const OFF_SCREEN = { type: "setDead", actor: "walt", dead: true, offScreen: true };
const DISCOVER = { type: "discover", actor: "walt" };

test("a Move for chosen Characters is known to their players and the dead", () => {
  const game = withWalt();
  game.move("gm", "1.2", { only: ["ana", "ben"] });
  expect(game.events[0].players).toEqual(["anaUser", "benUser", "devUser"]);
  game.run("gm", { type: "freeMove", move: "shiver", target: "cho", only: ["ana"] });
  expect(game.events[0].players).toEqual(["anaUser", "choUser", "devUser"]);
  game.move("gm", "1.3", { wounds: { cho: 1 }, only: ["ana"] });
  expect(game.events[0].players).toEqual(["anaUser", "choUser", "devUser"]);
  game.move("gm", "1.2");
  expect(game.events[0].players).toBeNull();
  expect(game.refusal("gm", { type: "horrorMove", move: "1.2", only: ["nobody"] })).toBe("noCharacter");
});

test("a death off screen hides the token, and is no part of the story until it is found, once", () => {
  const game = withWalt();
  game.run("gm", OFF_SCREEN);
  expect(game.events).toMatchObject([{ type: "offScreen", edits: [{ kind: "hidden", after: true }] }]);
  expect([game.of("walt").side, game.state.night.milestones]).toEqual(["horror", []]);

  expect(game.refusal("dev", DISCOVER)).toBe("gmOnly");
  game.run("gm", DISCOVER);
  expect(game.events).toMatchObject([
    { edits: [{ after: false }] },
    { type: "fate", kind: "death", found: true },
  ]);
  expect(game.state.night.milestones).toMatchObject([{ actor: "walt" }]);
  expect(game.refusal("gm", DISCOVER)).toBe("noBody");
});

test("bringing back someone who was never found tells nobody", () => {
  const game = withWalt();
  game.run("gm", OFF_SCREEN);
  game.run("gm", { type: "setDead", actor: "walt", dead: false });
  expect(game.events).toMatchObject([{ type: "offScreen", change: "spared" }]);
  expect([game.of("walt").side, game.state.night.unfound]).toEqual(["living", []]);
});

test("one of the cast cannot die off screen", () => {
  expect(withWalt().refusal("gm", { ...OFF_SCREEN, actor: "ana" })).toBe("extrasOnly");
});

test("an unfound body cannot be seated, and can still be found in the sequel", () => {
  const game = withWalt();
  game.run("gm", OFF_SCREEN);
  expect(game.refusal("gm", { type: "seat", actor: "walt", seated: true })).toBe("unfound");
  game.run("gm", { type: "sequel" });
  expect(game.refusal("gm", DISCOVER)).toBeUndefined();
});
