import { describe, expect, test } from "vitest";
import { castOf } from "../shared/cast.ts";
import { FREE_MOVES } from "../scene/effects.ts";
import { MOVES } from "./moves.ts";
import { horrorSeats, openColumn, seatsOf } from "./seats.ts";
import { DEAD, makeState, NAMES, play } from "./state.fixture.ts";

const allOpen = (more) => play({ cho: DEAD, dev: DEAD, ...more });

describe("seats", () => {
  test.each([
    [3, [1, 3, 3]],
    [4, [1, 2, 3, 3]],
    [5, [1, 2, 3, 3]],
    [6, [1, 2, 2, 3]],
  ])("%i seats open columns %j as the deaths mount", (seats, columns) => {
    const after = (deaths) => Object.fromEntries(NAMES.slice(0, deaths).map((name) => [name, DEAD]));
    expect(
      columns.map((_, deaths) => openColumn(makeState({ players: seats - 1, ...after(deaths) }))),
    ).toEqual(columns);
  });

  test("a player joins The Horror with their last Character", () => {
    const horrors = (twin) =>
      horrorSeats(makeState({ ana: DEAD, twin: { owners: ["anaUser"], ...twin } })).length;
    expect([horrors({}), horrors({ side: "escaped" }), horrors(DEAD)]).toEqual([1, 1, 2]);
  });

  test("an unowned Character is an extra until seated, and then a seat that the GM plays", () => {
    const game = play({ extra: { owners: [], ...DEAD } });
    expect([seatsOf(game.state).length, openColumn(game.state)]).toEqual([5, 1]);
    game.run("gm", { type: "seat", actor: "extra", seated: true });
    game.roll("ana", "cool", [1, 1]);
    expect(game.owed()).toEqual(["gm", "extra"]);
    game.move("gm", "2.1", { seat: "extra" });
    expect(game.owed()).toEqual(["gm"]);
  });

  test("an unseated Character stays out, although a player owns them", () => {
    const game = play();
    game.run("gm", { type: "seat", actor: "ben", seated: false });
    expect(castOf(game.state).map(({ id }) => id)).toEqual(["ana", "cho", "dev"]);
  });

  test("a player claims one offered Character, first come first served", () => {
    const free = { owners: [], available: true };
    const game = play({
      players: 0,
      jock: free,
      nerd: free,
      sheriff: { owners: [] },
      settings: { startingHope: 2 },
    });
    game.run("ana", { type: "claim", actor: "jock" });
    expect(game.of("jock")).toMatchObject({ owners: ["anaUser"], hope: 2 });
    expect(game.refusal("ben", { type: "claim", actor: "jock" })).toBe("taken");
    expect(game.refusal("ana", { type: "claim", actor: "nerd" })).toBe("alreadyCast");
    expect(game.refusal("ben", { type: "claim", actor: "sheriff" })).toBe("notOffered");
  });

  test("a new night resets its cast and nobody else", () => {
    const game = allOpen({ ana: { hope: 4, wounds: 3 }, settings: { startingHope: 1 } });
    game.spend("ana", "aFightingChance", { die: 2 });
    game.roll("ana", "cool", [1, 1]);
    game.run("gm", { type: "startNight", game: "scream", cast: ["ana", "cho"] });
    expect(game.of("ana")).toMatchObject({ wounds: 0, hope: 1, usedMoves: [] });
    expect([game.of("cho").side, game.of("dev").side]).toEqual(["living", "horror"]);
    expect([game.state.night.struck, game.owed(), seatsOf(game.state).length]).toEqual([[], [], 3]);
  });
});

describe("Moves", () => {
  test.each(MOVES.map(({ id }) => id))("%s can be played once its column is open", (move) => {
    const game = allOpen();
    game.move("gm", move, { target: "ana", narration: "  It waits. " });
    expect(game.events).toMatchObject([{ type: "move", move, narration: "It waits." }]);
    const atFirst = play().refusal("gm", { type: "horrorMove", move, target: "ana" });
    expect(atFirst).toBe(move.startsWith("1.") ? undefined : "columnClosed");
  });

  test.each(FREE_MOVES)("%s is free to The Horror and closed to the living", (move) => {
    const game = allOpen();
    game.roll("ana", "cool", [1, 1]);
    game.run("dev", { type: "freeMove", move });
    expect(game.owed()).toHaveLength(3);
    expect(game.refusal("ana", { type: "freeMove", move })).toBe("notHorror");
  });

  test.each([
    ["1.10", "incapacitated", "temporary"],
    ["2.6", "debilitated", "temporary"],
    ["3.9", "debilitated", "permanent"],
    ["3.7", "marked", "permanent"],
    ["3.10", "trapped", "temporary"],
  ])("%s leaves its target %s until the GM ends it", (move, condition, duration) => {
    const game = allOpen();
    game.move("gm", move, { target: "ana" });
    expect(game.of("ana").conditions[condition]).toBe(duration);
    const end = { type: "setCondition", actor: "ana", condition, active: false };
    expect(game.refusal("ana", end)).toBe("gmOnly");
    game.run("gm", end);
    expect(game.of("ana").conditions[condition]).toBe("none");
  });

  test("a temporary harm never softens a permanent one", () => {
    const game = allOpen();
    game.move("gm", "3.9", { target: "ana" });
    game.move("gm", "2.6", { target: "ana" });
    expect(game.of("ana").conditions.debilitated).toBe("permanent");
    game.move("gm", "2.7", { target: "ana", gear: "torch" });
    expect(game.refusal("gm", { type: "horrorMove", move: "1.7", target: "ana", gear: "torch" })).toBe(
      "gearGone",
    );
    expect(game.of("ana").gear.torch.state).toBe("ruined");
  });

  test.each([
    [{ move: "1.3", wounds: { ana: 1, ben: 1 } }, "oneVictim"],
    [{ move: "1.3", wounds: { ana: 3 } }, "overCap"],
    [{ move: "3.4", wounds: { ana: 3, ben: 2 } }, "overCap"],
    [{ move: "2.4", wounds: { ana: 0 } }, "needsWounds"],
    [{ move: "2.4", wounds: { ana: 4, ben: -1 } }, "malformed"],
    [{ move: "2.4", wounds: { ana: 1.5 } }, "malformed"],
    [{ move: "2.4", wounds: { ana: 1, dev: 1 } }, "dead"],
    [{ move: "1.2", wounds: { ana: 1 } }, "dealsNoWounds"],
    [{ move: "3.5" }, "needsTarget"],
    [{ move: "1.7", target: "ana", gear: "toString" }, "noGear"],
    [{ move: "4.1" }, "noMove"],
    [{}, "missing"],
    [{ move: "1.2", stops: true }, "nothingToStop"],
    [{ move: "1.2", narration: "a".repeat(1001) }, "tooLong"],
  ])("case %#: refused", (command, reason) => {
    expect(allOpen().refusal("gm", { type: "horrorMove", ...command })).toBe(reason);
  });

  test("a player needs a Move owed, takes the oldest, and only from their own seat", () => {
    const game = allOpen();
    expect(game.refusal("dev", { type: "horrorMove", move: "1.2" })).toBe("nothingOwed");
    game.roll("ana", "cool", [1, 1]);
    game.roll("ben", "cool", [1, 1]);
    const [oldest, newest] = game.state.night.owed.filter(({ seat }) => seat === "devUser");
    expect(game.refusal("dev", { type: "pass", owed: newest.id })).toBe("owedGone");
    expect(game.refusal("dev", { type: "pass", seat: "choUser" })).toBe("notYourSeat");
    game.run("gm", { type: "pass", seat: "devUser", owed: oldest.id });
    expect(game.refusal("dev", { type: "pass", owed: oldest.id })).toBe("owedGone");
  });

  test("a scenario's own Move obeys its column and names the death", () => {
    const hook = { id: "hook", column: 2, name: "The Hook", effect: { kind: "wounds", cap: 5, victims: 5 } };
    expect(play({ ownMoves: [hook] }).refusal("gm", { type: "horrorMove", move: "hook" })).toBe(
      "columnClosed",
    );
    const game = allOpen({ ownMoves: [hook] });
    game.move("gm", "hook", { wounds: { ana: 5 } });
    game.run("ana", { type: "acceptDeath", actor: "ana", lastWords: "Oh." });
    expect(game.state.night.milestones).toMatchObject([
      { kind: "death", cause: "The Hook", lastWords: "Oh." },
    ]);
  });
});
