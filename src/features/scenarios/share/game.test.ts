import { expect, test } from "vitest";
import { plugIn } from "../../../night/registry.ts";
import { likeliestGame } from "./game.ts";

plugIn(
  [
    { id: "first", characterType: "teen", actors: { teen: {}, slasher: {} } },
    { id: "second", characterType: "scientist", actors: { scientist: {}, blob: {} } },
  ],
  [],
);

test.for([
  [["slasher", "teen", "blob"], "first"],
  [["teen", "blob", "blob", "blob"], "first"],
  [["slasher", "slasher", "scientist"], "second"],
  [["teen", "scientist", "scientist"], "second"],
  [["blob"], "second"],
  [[], "first"],
])("a scenario with %j plays as the %s game", ([types, game]) => {
  expect(likeliestGame(types.map((type) => ({ kind: "actors", source: { type } }))).id).toBe(game);
});
