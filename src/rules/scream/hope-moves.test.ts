import { describe, expect, test } from "vitest";
import { isDying } from "./characters.ts";
import { suggestsEnding } from "./fate.ts";
import { horrorSeats, openColumn } from "./seats.ts";
import { DEAD, play } from "./state.fixture.ts";

const earn = { type: "earnHope", actor: "ana", trigger: "vice" };

test("HOPE is earned one at a time, and the excess is lost", () => {
  const game = play({ ana: { hope: 4 } });
  game.run("ana", earn);
  game.run("ana", earn);
  expect([game.of("ana").hope, game.events[0].change]).toEqual([5, 0]);
});

test("the dying and the dead neither earn HOPE nor roll", () => {
  const roll = { type: "roll", actor: "ana", skill: "cool", dice: [5, 5] };
  for (const command of [earn, roll]) {
    expect(play({ ana: { wounds: 5 } }).refusal("ana", command)).toBe("dying");
    expect(play({ ana: DEAD }).refusal("gm", command)).toBe("dead");
  }
});

test.each([
  ["character", undefined],
  ["table", "used"],
])("with moves once per %s, another's use gives %s", (hopeMoveLimit, reason) => {
  const game = play({ ana: { usedMoves: ["lucky"] }, ben: { hope: 5 }, settings: { hopeMoveLimit } });
  game.roll("ben", "cool", [6, 6]);
  expect(game.whyNot("ben", "lucky")).toBe(reason);
});

describe("Resilient", () => {
  test("takes back only the wounds really marked, even from dying", () => {
    const game = play({ ana: { hope: 3, wounds: 4 } });
    const hit = game.move("gm", "1.3", { wounds: { ana: 2 } });
    game.spend("ana", "resilient", { hit });
    expect(game.of("ana")).toMatchObject({ wounds: 4, hope: 0, usedMoves: ["resilient"] });
  });

  test("closes on the next hit and on the next roll", () => {
    const game = play({ ana: { hope: 3 } });
    const hit = game.move("gm", "1.3", { wounds: { ana: 2 } });
    game.move("gm", "1.3", { wounds: { ana: 1 } });
    expect(game.whyNot("ana", "resilient", { hit })).toBe("hitClosed");
    game.roll("ana", "cool", [10, 10]);
    expect(game.whyNot("ana", "resilient")).toBe("noHit");
  });
});

describe("Not Today", () => {
  test("leaves 4 wounds, also when the fifth was set by hand", () => {
    const game = play({ ana: { hope: 4, wounds: 5 } });
    game.spend("ana", "notToday");
    expect(game.of("ana")).toMatchObject({ wounds: 4, hope: 0 });
  });

  test("survives Kill with the wounds as they were, where Resilient cannot", () => {
    const game = play({ ana: { hope: 5, wounds: 1 }, cho: DEAD, dev: DEAD });
    expect(game.whyNot("ana", "notToday")).toBe("onlyWhenDying");
    game.move("gm", "3.5", { target: "ana" });
    expect(game.whyNot("ana", "resilient")).toBe("notAgainstKill");
    game.spend("ana", "notToday");
    expect([game.of("ana").wounds, isDying(game.of("ana"))]).toEqual([1, false]);
  });
});

test("neither rescue answers another Character's attack", () => {
  const game = play({ ana: { hope: 5, wounds: 4 } });
  game.roll("ben", "attack", [10, 10], { target: "ana" });
  expect([game.whyNot("ana", "resilient"), game.whyNot("ana", "notToday")]).toEqual([
    "notAgainstAttack",
    "notAgainstAttack",
  ]);
});

test("A Fighting Chance needs a second Horror seat, and a row that still stands", () => {
  expect(play({ ana: { hope: 4 } }).whyNot("ana", "aFightingChance", { die: 1 })).toBe("needsTwoHorrors");
  const game = play({ ana: { hope: 4 }, ben: { hope: 4 }, dev: DEAD });
  game.spend("ana", "aFightingChance", { die: 10 });
  expect(game.state.night.struck).toEqual(["2.10"]);
  expect(game.whyNot("ben", "aFightingChance", { die: 10 })).toBe("rowStruck");
});

describe("the comeback", () => {
  test("closes the column again, voids that seat's Moves and keeps used moves used", () => {
    const game = play({ dev: { ...DEAD, hope: 5, usedMoves: ["lucky"] }, settings: { comebackWounds: 2 } });
    game.roll("ana", "cool", [1, 1]);
    game.spend("dev", "justWhenYouThought");
    expect(game.of("dev")).toMatchObject({ side: "living", wounds: 2, hope: 0 });
    expect(game.of("dev").usedMoves).toEqual(["lucky", "justWhenYouThought"]);
    expect([openColumn(game.state), game.owed()]).toEqual([1, ["gm"]]);
  });

  test("is only for those who died holding 5 HOPE", () => {
    const game = play({ ana: { hope: 5 }, dev: { ...DEAD, hope: 4 } });
    expect(game.whyNot("ana", "justWhenYouThought")).toBe("onlyWhenDead");
    expect(game.whyNot("dev", "justWhenYouThought")).toBe("unaffordable");
  });

  test("holds off the ending", () => {
    const lastOne = (hope) => play({ ben: DEAD, cho: DEAD, dev: { ...DEAD, hope } }).state;
    expect([suggestsEnding(lastOne(5)), suggestsEnding(lastOne(4))]).toEqual([false, true]);
    expect(suggestsEnding(play({ players: 1 }).state)).toBe(false);
  });
});

describe("Get Out Of Here!", () => {
  const lastTwo = (more) => play({ ana: { hope: 4 }, ben: { hope: 3 }, cho: DEAD, dev: DEAD, ...more });

  test("costs nothing until both agree, and the escapee never joins The Horror", () => {
    const game = lastTwo();
    const offer = game.spend("ana", "getOutOfHere", { escapee: "ben", pays: 3 });
    expect(game.of("ana").hope).toBe(4);
    expect(game.whyNot("ana", "getOutOfHere")).toBe("awaitingAnswer");
    expect(game.whyNot("ben", "getOutOfHere", { escapee: "ana" })).toBe("otherTerms");
    game.spend("ben", "getOutOfHere", { offer });
    expect([game.of("ana").hope, game.of("ben").hope, game.of("ben").side]).toEqual([1, 0, "escaped"]);
    expect(horrorSeats(game.state)).toHaveLength(3);
    expect(game.refusal("gm", { type: "horrorMove", move: "3.5", target: "ben" })).toBe("escaped");
  });

  test.each([
    [{ cho: {} }, {}, "needsTwoAlive"],
    [{ ben: { hope: 1 } }, {}, "unaffordableTogether"],
    [{ ben: { hope: 3, wounds: 5 } }, {}, "dying"],
    [{}, { pays: 2 }, "unaffordable"],
    [{}, { escapee: "cho" }, "escapeeNotOfPair"],
  ])("with %j and %j it is refused as %s", (setup, terms, reason) => {
    expect(lastTwo(setup).whyNot("ana", "getOutOfHere", terms)).toBe(reason);
  });

  test("an offer can be declined by the pair only, and lapses on a comeback", () => {
    const game = lastTwo({ dev: { ...DEAD, hope: 5 } });
    const offer = game.spend("ana", "getOutOfHere");
    expect(game.refusal("cho", { type: "declineEscape", offer })).toBe("notYours");
    game.run("ben", { type: "declineEscape", offer });
    expect(game.whyNot("ben", "getOutOfHere", { offer })).toBe("offerClosed");
    game.spend("ana", "getOutOfHere");
    game.spend("dev", "justWhenYouThought");
    expect(game.state.night.offers).toEqual([]);
  });
});
