import { expect, test } from "vitest";
import { castOf } from "../shared/cast.ts";
import { openAsks } from "./directing.ts";
import { openColumn } from "./seats.ts";
import { DEAD, play } from "./state.fixture.ts";

const asked = (game) => openAsks(game.state).map(({ actor, skill }) => `${actor} ${skill}`);

test("asking the cast asks those who can roll, until each rolls that skill or is asked for another", () => {
  const game = play({ cho: { wounds: 5 }, dev: DEAD });
  game.run("gm", { type: "askRoll", skill: "cool" });
  game.run("gm", { type: "askRoll", skill: "read", actors: ["ben"] });
  game.roll("ben", "cool", [10, 10]);
  expect(asked(game)).toEqual(["ana cool", "ben read"]);
  game.roll("ana", "cool", [10, 10]);
  expect(asked(game)).toEqual(["ben read"]);
});

test("the GM's adjustments stay in range, and a wound closes Resilient", () => {
  const game = play({ ana: { hope: 5 } });
  const adjust = (resource, by) => ({ type: "adjust", actor: "ana", resource, by });
  expect([adjust("hope", 1), adjust("wounds", -1)].map((each) => game.refusal("gm", each))).toEqual([
    "outOfRange",
    "outOfRange",
  ]);
  game.move("gm", "1.3", { wounds: { ana: 1 } });
  game.run("gm", adjust("wounds", 1));
  expect([game.of("ana").wounds, game.whyNot("ana", "resilient")]).toEqual([2, "noHit"]);
});

test("changing a roll's skill keeps its dice and judges it afresh, until a Move answers it", () => {
  const game = play({ dev: DEAD });
  const roll = game.roll("ana", "mend", [5, 6], { target: "ben" });
  game.run("gm", { type: "changeSkill", roll, skill: "cool" });
  expect([game.events[0].roll.effect, game.owed()]).toEqual(["none", ["gm", "devUser"]]);
  game.run("gm", { type: "changeSkill", roll, skill: "sports" });
  expect(game.events[0].roll).toMatchObject({ dice: [5, 6], modifier: 2, status: "settled" });
  expect(game.owed()).toEqual([]);

  const answered = game.roll("ana", "mend", [5, 6]);
  game.run("dev", { type: "pass" });
  expect(game.refusal("gm", { type: "changeSkill", roll: answered, skill: "sports" })).toBe("rollAnswered");
});

test.each([
  { type: "askRoll", skill: "cool" },
  { type: "dropAsk", ask: "any" },
  { type: "adjust", actor: "ana", resource: "hope", by: 1 },
  { type: "changeSkill", roll: "any", skill: "cool" },
  { type: "endEffect", step: "any" },
  { type: "restoreScene" },
  { type: "rollCredits" },
  { type: "sequel" },
])("$type is the GM's alone", (command) => {
  expect(play().refusal("ana", command)).toBe("gmOnly");
});

test("the credits list the dead in order of their last death, and a sequel keeps only the survivor", () => {
  const game = play({ ana: { wounds: 2 }, ben: { hope: 5 }, cho: { wounds: 4 } });
  const kill = (actor) => game.run("gm", { type: "setDead", actor, dead: true });
  for (const actor of ["dev", "dev", "ana"]) game.run(actor, { type: "earnHope", actor, trigger: "vice" });
  kill("ben");
  game.move("gm", "1.3", { wounds: { cho: 1 } });
  game.run("cho", { type: "acceptDeath", actor: "cho", lastWords: "Typical." });
  game.spend("ben", "justWhenYouThought");
  ["dev", "ben"].forEach(kill);

  game.run("gm", { type: "rollCredits", title: "Cabin" });
  expect(game.events[0]).toMatchObject({
    title: "Cabin",
    fallen: [{ name: "cho", cause: "1.3", lastWords: "Typical." }, { name: "dev" }, { name: "ben" }],
    survivors: [{ name: "ana", escaped: false }],
    fools: ["dev"],
    follies: 2,
  });

  game.run("gm", { type: "sequel" });
  expect(castOf(game.state)).toMatchObject([{ id: "ana", wounds: 0, hope: 0 }]);
  expect(game.state.night).toMatchObject({ title: "Cabin", part: 2, milestones: [], tallies: [] });
  expect([game.of("ben").side, openColumn(game.state)]).toEqual(["horror", 1]);
});

test("a clean roll of the wrong skill can be changed, which answers the request", () => {
  const game = play();
  game.run("gm", { type: "askRoll", skill: "mend", actors: ["ana"] });
  const roll = game.roll("ana", "cool", [10, 10]);
  game.roll("ben", "cool", [10, 10]);
  game.run("gm", { type: "changeSkill", roll, skill: "mend" });
  expect([game.events[0].roll.skill, asked(game)]).toEqual(["mend", []]);
});

test("each of two low rolls can be changed until a Move answers that one", () => {
  const game = play();
  const rolls = [game.roll("ana", "cool", [1, 1]), game.roll("ana", "cool", [1, 2])];
  const refusals = () =>
    rolls.map((roll) => game.refusal("gm", { type: "changeSkill", roll, skill: "read" }));
  expect(refusals()).toEqual([undefined, undefined]);
  game.move("gm", "1.2");
  expect(refusals()).toEqual(["rollClosed", undefined]);
  game.move("gm", "1.2");
  expect(refusals()).toEqual(["rollClosed", "rollClosed"]);
});

test("a roll that has healed someone keeps its skill", () => {
  const game = play({ ben: { wounds: 2 } });
  const roll = game.roll("ana", "mend", [10, 10], { target: "ben" });
  expect(game.refusal("gm", { type: "changeSkill", roll, skill: "cool" })).toBe("rollClosed");
});
