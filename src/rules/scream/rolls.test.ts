import { describe, expect, test } from "vitest";
import { totalOf } from "./roll-total.ts";
import { openColumn } from "./seats.ts";
import { DEAD, play } from "./state.fixture.ts";

test("the worked example", () => {
  const game = play({ ana: { hope: 2 }, ben: { wounds: 3 }, cho: { hope: 4 }, dev: { wounds: 4 } });
  const anas = game.roll("ana", "read", [5, 6]);
  game.spend("ana", "hopeForTheBest", { roll: anas });
  expect(totalOf(game.events[0].roll)).toBe(13);
  expect([game.of("ana").hope, game.open(), game.owed()]).toEqual([1, [], []]);

  game.roll("ben", "cool", [4, 3]);
  expect([game.open(), game.owed()]).toEqual([[], ["gm"]]);

  game.move("gm", "1.3", { wounds: { ben: 2 } });
  game.run("ben", { type: "acceptDeath", actor: "ben" });
  expect(openColumn(game.state)).toBe(2);

  game.run("cho", { type: "acceptRoll", roll: game.roll("cho", "cool", [4, 5]) });
  expect(game.owed()).toEqual(["gm", "benUser"]);
  expect(game.refusal("ben", { type: "horrorMove", move: "2.4", wounds: { cho: 2, dev: 2 } })).toBe(
    "overCap",
  );
  game.move("ben", "2.4", { wounds: { cho: 2, dev: 1 } });

  game.run("dev", { type: "acceptDeath", actor: "dev" });
  expect(openColumn(game.state)).toBe(3);

  game.spend("cho", "aFightingChance", { die: 5 });
  expect(game.refusal("gm", { type: "horrorMove", move: "3.5", target: "ana" })).toBe("struck");
});

describe("a low roll stays open only while HOPE could make it clean", () => {
  test.each([
    ["1 HOPE reaches from 12", { ana: { hope: 1 } }, 12, true],
    ["1 HOPE does not reach from 11", { ana: { hope: 1 } }, 11, false],
    ["2 HOPE buys +2, not +3", { ana: { hope: 2 } }, 10, false],
    ["both own moves stack", { ana: { hope: 3, usedMoves: ["lucky"] } }, 10, true],
    ["Lucky reaches from anywhere", { ana: { hope: 3 } }, 2, true],
    ["a used move does not count", { ana: { hope: 1, usedMoves: ["hopeForTheBest"] } }, 12, false],
    ["each helper adds 1", { ben: { hope: 2 }, cho: { hope: 2 } }, 11, true],
    ["the dead do not help", { ben: { ...DEAD, hope: 5 } }, 12, false],
    ["extras are not counted on", { extra: { hope: 2, owners: [] } }, 12, false],
    [
      "one helper at most when moves are once for the table",
      { ben: { hope: 2 }, cho: { hope: 2 }, settings: { hopeMoveLimit: "table" } },
      11,
      false,
    ],
  ])("%s", (_, setup, total, open) => {
    const game = play(setup);
    game.roll("ana", "cool", [Math.floor(total / 2), Math.ceil(total / 2)]);
    expect(game.open()).toHaveLength(open ? 1 : 0);
    expect(game.owed().includes("gm")).toBe(!open);
  });

  test("it settles when its only helper spends their HOPE elsewhere", () => {
    const game = play({ ben: { hope: 2 } });
    game.roll("ana", "cool", [6, 6]);
    game.roll("ben", "cool", [6, 6]);
    game.spend("ben", "hopeForTheBest");
    expect([game.open(), game.owed()]).toEqual([[], ["gm"]]);
  });

  test("it settles when its Character rolls again", () => {
    const game = play({ ana: { hope: 1 } });
    game.roll("ana", "cool", [6, 6]);
    const second = game.roll("ana", "cool", [6, 6]);
    expect([game.open(), game.owed()]).toEqual([[second], ["gm"]]);
  });

  test("it settles when its Character dies, and their own seat is owed a Move", () => {
    const game = play({ ana: { hope: 1, wounds: 4 } });
    game.roll("ana", "cool", [6, 6]);
    game.move("gm", "1.3", { wounds: { ana: 1 } });
    game.run("ana", { type: "acceptDeath", actor: "ana" });
    expect(game.owed()).toEqual(["gm", "anaUser"]);
  });
});

describe("boosts", () => {
  test("different moves stack, and each helper pays", () => {
    const game = play({ ana: { hope: 3 }, ben: { hope: 2 }, cho: { hope: 5 } });
    const roll = game.roll("ana", "cool", [4, 4]);
    game.spend("ben", "betterTogether", { roll });
    game.spend("cho", "betterTogether", { roll });
    game.spend("ana", "hopeForBetter", { roll });
    game.spend("ana", "hopeForTheBest", { roll });
    expect(game.events[0].roll.status).toBe("settled");
    expect(["ana", "ben", "cho"].map((name) => game.of(name).hope)).toEqual([0, 0, 3]);
    expect(game.owed()).toEqual([]);
  });

  test("Lucky makes exactly 13, whatever came before", () => {
    const game = play({ ana: { hope: 4 } });
    game.roll("ana", "cool", [1, 1]);
    game.spend("ana", "hopeForTheBest");
    game.spend("ana", "lucky");
    expect(totalOf(game.events[0].roll)).toBe(13);
  });

  test("are refused on the wrong roll", () => {
    const game = play({ ana: { hope: 5 }, ben: { hope: 5 } });
    expect(game.whyNot("ana", "lucky")).toBe("noOpenRoll");
    const roll = game.roll("ana", "cool", [1, 1]);
    expect(game.whyNot("ana", "betterTogether", { roll })).toBe("notOnSelf");
    expect(game.whyNot("ben", "lucky", { roll })).toBe("notYourRoll");
    expect(game.refusal("ben", { type: "spendHope", actor: "ana", move: "lucky", roll })).toBe("notYours");
    expect(game.refusal("ben", { type: "acceptRoll", roll })).toBe("notYours");
    game.run("gm", { type: "acceptRoll", roll });
    expect(game.whyNot("ana", "lucky", { roll })).toBe("rollClosed");
  });
});

describe("hidden rolls", () => {
  const blind = { blind: true, audience: ["gamemaster"] };

  test("a blind roll does nothing until the GM accepts it, even if clean or rolled over", () => {
    const game = play({ ben: { wounds: 2 }, ana: { hope: 5 } });
    const roll = game.roll("ana", "mend", [10, 10], { ...blind, target: "ben" });
    game.roll("ana", "cool", [10, 10]);
    expect([game.open(), game.of("ben").wounds]).toEqual([[roll], 2]);
    expect(game.whyNot("ana", "lucky", { roll })).toBe("blind");
    expect(game.refusal("ana", { type: "acceptRoll", roll })).toBe("blind");
    expect(game.refusal("ana", { type: "revealRoll", roll })).toBe("gmOnly");
    game.run("gm", { type: "acceptRoll", roll });
    expect(game.of("ben").wounds).toBe(1);
  });

  test("once revealed it can be lifted", () => {
    const game = play({ ana: { hope: 3 } });
    const roll = game.roll("ana", "cool", [1, 1], blind);
    game.run("gm", { type: "revealRoll", roll });
    game.spend("ana", "lucky", { roll });
    expect(game.owed()).toEqual([]);
  });

  test("those who cannot see a roll can neither help it nor learn that it is open", () => {
    const game = play({ ana: { hope: 1 }, ben: { hope: 2 } });
    const audience = ["gamemaster", "anaUser"];
    const roll = game.roll("ana", "cool", [6, 6], { audience });
    expect(game.whyNot("ben", "betterTogether")).toBe("nobodyToHelp");
    expect(game.whyNot("ben", "betterTogether", { roll })).toBe("rollClosed");
    game.roll("ana", "cool", [6, 5], { audience });
    expect(game.open()).toEqual([]);
  });
});

describe("MEND and ATTACK", () => {
  test("act at once on a clean success", () => {
    const game = play({ ben: { wounds: 2 } });
    game.roll("ana", "mend", [10, 10], { target: "ben" });
    game.roll("ana", "attack", [10, 10], { target: "cho" });
    expect([game.of("ben").wounds, game.of("cho").wounds]).toEqual([1, 1]);
  });

  test("on a low roll land only after the last owed Move", () => {
    const game = play({ ben: { wounds: 2 }, dev: DEAD });
    game.roll("ana", "mend", [1, 1], { target: "ben" });
    game.run("gm", { type: "pass" });
    expect(game.of("ben").wounds).toBe(2);
    game.move("dev", "1.2");
    expect([game.of("ben").wounds, game.state.night.rolls]).toEqual([1, []]);
  });

  test("never land once a Move stops the action", () => {
    const game = play({ dev: DEAD });
    game.roll("ana", "attack", [1, 1], { target: "ben" });
    game.move("gm", "1.5", { stops: true });
    expect(game.events[1].roll.effect).toBe("stopped");
    game.run("dev", { type: "pass" });
    expect(game.of("ben").wounds).toBe(0);
  });

  test("are moot when the target has died meanwhile", () => {
    const game = play({ ben: { wounds: 5 } });
    game.roll("ana", "mend", [1, 1], { target: "ben" });
    game.run("ben", { type: "acceptDeath", actor: "ben" });
    game.run("gm", { type: "pass" });
    expect([game.events[1].roll.effect, game.of("ben").wounds]).toEqual(["moot", 5]);
  });

  test("MEND repairs what is gone for now, one's own too, but not what is ruined", () => {
    const gear = { torch: { name: "Torch", state: "missing" }, axe: { name: "Axe", state: "ruined" } };
    const game = play({ ana: { gear } });
    const mend = { type: "roll", actor: "ana", skill: "mend", dice: [10, 10], target: "ana" };
    expect(game.refusal("ana", { ...mend, gear: "axe" })).toBe("ruined");
    game.run("ana", { ...mend, gear: "torch" });
    expect(game.of("ana").gear.torch.state).toBe("ready");
  });

  test.each([
    ["mend", "ana", "notOnSelf"],
    ["attack", "ana", "notOnSelf"],
    ["mend", "dev", "dead"],
    ["attack", "cho", "escaped"],
    ["attack", "constructor", "noCharacter"],
    ["cool", "ben", "takesNoTarget"],
  ])("%s at %s is refused as %s", (skill, target, reason) => {
    const game = play({ dev: DEAD, cho: { side: "escaped" } });
    expect(game.refusal("ana", { type: "roll", actor: "ana", skill, dice: [5, 5], target })).toBe(reason);
  });
});
