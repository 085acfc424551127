import fc from "fast-check";
import { expect, test } from "vitest";
import { frightsRules } from "./decide.ts";
import { outcomeOf } from "./rounds.ts";
import { makeFrightsState } from "./state.fixture.ts";
import { POOLS } from "./state.ts";

const dice = (character, monster) => ({
  character: [...character].map(Number),
  monster: [...monster].map(Number),
});
const face = (actor, pool, thrown, more) => ({
  type: "situation",
  actor,
  monster: "slime",
  pool,
  dice: thrown,
  ...more,
});
const threat = { type: "threaten", monster: "slime", actors: ["ivy", "jon"] };

function play(setup) {
  let count = 0;
  const send = (who, command) =>
    frightsRules.decide(
      game.state,
      { id: String(++count).padStart(16, "f"), ...command },
      { id: `${who}User`, isGM: who === "author" },
    );
  const game = {
    state: makeFrightsState(setup),
    send,
    run(who, command) {
      const decision = send(who, command);
      if (!decision.ok) throw new Error(`Refused: ${decision.reason}`);
      game.state = decision.state;
      return decision.events[0];
    },
    refusal: (who, command) => send(who, command).reason,
    pools: (pool) => [game.state.characters.ivy.pools[pool].value, game.state.monsters.slime.monstrous.value],
  };
  return game;
}

test.each([
  ["64421", "643321", [5, 4]],
  ["5321", "6221", [1, 4]],
  ["53", "5311", [1, 4]],
  ["42", "41", [2, 2]],
  ["33", "33", [2, 2]],
  ["1", "666666", [0, 6]],
])("%s against %s leaves the pools at %j", (ours, theirs, left) => {
  const game = play({ ivy: { wits: ours.length }, monstrous: theirs.length });
  game.run("ivy", face("ivy", "wits", dice(ours, theirs)));
  expect([game.pools("wits"), game.pools("fight")[0]]).toEqual([left, 5]);
});

test("a specialty adds a die, by id or by name, but not to an empty pool", () => {
  const game = play({ ivy: { fight: 0 } });
  for (const specialty of ["chem", "Chemistry"]) {
    expect(game.send("ivy", face("ivy", "wits", null, { specialty })).details).toEqual({
      character: 6,
      monster: 6,
    });
  }
  const { chase } = game.run("ivy", face("ivy", "fight", null, { specialty: "chem" }));
  expect([outcomeOf(chase.rounds[0]).winner, chase.status, game.state.night.chases]).toEqual([
    "monster",
    "over",
    [],
  ]);
});

test.each([
  [5, "character"],
  [0, "nobody"],
])("%i dice against an empty monster: %s wins without a roll", (fight, winner) => {
  const { chase } = play({ ivy: { fight }, monstrous: 0 }).run("ivy", face("ivy", "fight", null));
  expect(outcomeOf(chase.rounds[0]).winner).toBe(winner);
});

test("characters face a monster in turn, each against its current pool", () => {
  const game = play();
  game.run("author", threat);
  game.run("ivy", face("ivy", "wits", dice("64421", "643321")));
  expect(game.refusal("jon", face("jon", "wits", dice("11111", "111111")))).toBe("diceDoNotFit");
  expect(game.run("jon", face("jon", "wits", dice("11111", "1111"))).chase.threat).not.toBeNull();
});

test("only the player pushes, with any pool, once for each round; the Author can for them", () => {
  const game = play();
  game.run("author", threat);
  const [{ id }] = game.state.night.chases;
  expect(game.refusal("ivy", { type: "breakAway", chase: id })).toBe("answerFirst");
  const { chase } = game.run("ivy", face("ivy", "wits", dice("33333", "333333"), { chase: id }));
  const push = { type: "push", chase: id, after: chase.card, pool: "flight", dice: dice("22222", "222222") };

  expect([game.refusal("author", push), game.refusal("author", threat)]).toEqual([
    "authorCannotPush",
    "authorCannotPush",
  ]);
  expect([game.refusal("jon", push), game.refusal("author", { ...push, forPlayer: true })]).toEqual([
    "notYours",
    undefined,
  ]);
  expect(game.run("ivy", push).chase.rounds.map(({ pool }) => pool)).toEqual(["wits", "flight"]);
  expect(game.refusal("ivy", push)).toBe("chaseOver");
  game.run("ivy", { type: "breakAway", chase: id });
  expect(game.refusal("author", threat)).toBeUndefined();
});

test.each([
  [face("ivy", "luck", null), "malformed"],
  [face("ivy", "wits", dice("7", "1")), "malformed"],
  [face("ivy", "wits", dice("1234", "123456")), "diceDoNotFit"],
  [face("ivy", "wits", null, { monster: "deleted" }), "noMonster"],
  [face("ivy", "wits", null, { specialty: "Karate" }), "noSpecialty"],
  [face("jon", "wits", null), "notYours"],
  [threat, "gmOnly"],
  [{ type: "restorePools" }, "gmOnly"],
  [{ type: "writeOut", actor: "jon" }, "gmOnly"],
])("case %#: a player is refused", (command, reason) => {
  expect(play().refusal("ivy", command)).toBe(reason);
});

test("the Author restores pools, and a fate reaches the credits and the sequel", () => {
  const game = play({ ivy: { wits: 0 }, monstrous: 2 });
  game.run("author", { type: "restorePools" });
  expect(game.pools("wits")).toEqual([5, 2]);
  game.run("author", { type: "writeOut", actor: "ivy", fate: "Dissolved" });
  expect(game.refusal("author", threat)).toBe("writtenOut");
  expect(game.run("author", { type: "sequel" }).credits).toMatchObject({
    fallen: [{ cause: "Dissolved" }],
    survivors: [{ name: "jon" }],
  });
  expect([game.state.night.cast, game.pools("wits")[1]]).toEqual([["jon"], 6]);
});

test("a situation hurts at most one side, and never takes a pool below 0", () => {
  const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...POOLS), faces), { maxLength: 15, size: "max" }),
      (rounds) => {
        const game = play();
        for (const [pool, thrown] of rounds) {
          const before = game.pools(pool);
          const [ours, theirs] = before.includes(0) ? [0, 0] : before;
          game.run(
            "ivy",
            face("ivy", pool, { character: thrown.slice(0, ours), monster: thrown.slice(6, 6 + theirs) }),
          );
          const losses = game.pools(pool).map((left, side) => before[side] - left);
          expect([Math.min(...losses), Math.min(0, ...game.pools(pool))]).toEqual([0, 0]);
        }
      },
    ),
    { seed: 1954 },
  );
});

test("a player cannot name a monster that they cannot see, unless it threatens them", () => {
  const game = play();
  game.state.monsters.slime.hiddenFrom = ["ivyUser"];
  const thrown = dice("11111", "111111");
  expect(game.refusal("ivy", face("ivy", "wits", thrown))).toBe("noMonster");
  expect(game.refusal("jon", face("jon", "wits", thrown))).toBeUndefined();
  game.run("author", threat);
  expect(game.refusal("ivy", face("ivy", "wits", thrown))).toBeUndefined();
});

test("a blind round against an empty pool is shown to its player", () => {
  const game = play({ monstrous: 0 });
  const { chase } = game.run("ivy", face("ivy", "wits", null, { audience: ["authorUser"] }));
  expect(chase.audience).toEqual(["authorUser", "ivyUser"]);
});

test("a new night leaves another night's monster as it was", () => {
  const game = play({ monstrous: 2 });
  game.state.monsters.slime.shelved = true;
  game.run("author", { type: "startNight" });
  expect(game.pools("wits")).toEqual([5, 2]);
});

test("a threat does not wait on someone who has left the cast", () => {
  const game = play();
  game.run("author", threat);
  game.run("author", { type: "seat", actor: "ivy", seated: false });
  expect(game.state.night.chases).toMatchObject([{ actor: "jon" }]);
});

test("a character who was written out cannot be claimed for the sequel", () => {
  const game = play();
  game.run("author", { type: "writeOut", actor: "ivy" });
  game.run("author", { type: "sequel" });
  expect(game.refusal("ivy", { type: "claim", actor: "ivy" })).toBe("writtenOut");
});
