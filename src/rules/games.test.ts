import { expect, test } from "vitest";
import { makeFrightsState } from "./frights/state.fixture.ts";
import { frightsRules } from "./frights/decide.ts";
import { screamRules } from "./scream/decide.ts";
import { commandId, GM, makeState } from "./scream/state.fixture.ts";

import { combineRules } from "./shared/games.ts";

const bothGames = combineRules({ scream: screamRules, frights: frightsRules });

function run(tables, command) {
  return bothGames.decide(tables, { id: commandId(1), ...command }, GM);
}

test("starting a night of the other game closes this one's business and leaves its Characters as they are", () => {
  const tables = {
    game: "scream",
    states: { scream: makeState({ ana: { wounds: 3 } }), frights: makeFrightsState({ ivy: { wits: 1 } }) },
  };
  const rolled = run(tables, { type: "roll", actor: "ana", skill: "cool", dice: [1, 1] }).state;
  const { state, events } = run(rolled, { type: "startNight", game: "frights" });
  expect(bothGames.facts(state)).toMatchObject({
    night: { game: "frights", owed: [], openCasting: true },
    ana: { wounds: 3 },
    ivy: { "pools.wits": 5 },
  });
  expect(events).toMatchObject([{ note: "night" }]);
  expect(run(state, { type: "rollCredits" }).events[0].survivors.map(({ name }) => name)).toEqual([
    "ivy",
    "jon",
  ]);
  expect(run(state, { type: "startNight", game: "scream", cast: ["ivy"] }).reason).toBe("noCharacter");
  expect(run(state, { type: "startNight", game: "chess" }).reason).toBe("malformed");
});

test.each([
  ["leaves out a night that is put aside", { aside: ["twin"] }, {}, ["ivy", "jon"]],
  ["brings the one that is assigned", {}, { assignedTo: "ivyUser" }, ["jon", "twin"]],
  ["leaves a player with two to choose", {}, {}, ["jon"]],
])("switching game gives no player two characters: it %s", (_title, others, twin, cast) => {
  const frights = { ...makeFrightsState(), ...others };
  frights.characters.twin = { ...structuredClone(frights.characters.ivy), id: "twin", ...twin };
  const tables = { game: "scream", states: { scream: makeState(), frights } };
  const { state } = run(tables, { type: "startNight", game: "frights" });
  expect(state.states.frights.night).toMatchObject({ cast, openCasting: false });
});
