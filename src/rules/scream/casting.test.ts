import { expect, test } from "vitest";
import { castOf } from "../shared/cast.ts";
import { openAsks } from "./directing.ts";
import { horrorPlayers, horrorSeats } from "./seats.ts";
import { DEAD, play } from "./state.fixture.ts";

const cast = (game) => castOf(game.state).map(({ id }) => id);
const SPARE = { spare: true, owners: ["anaUser"] };

test("a spare copy stays out of the cast, so its player joins The Horror when the original dies", () => {
  const game = play({ players: 2, copy: SPARE });
  game.run("gm", { type: "setDead", actor: "ana", dead: true });
  expect(cast(game)).toEqual(["ana", "ben"]);
  expect(horrorSeats(game.state).map(({ id }) => id)).toEqual(["gm", "anaUser"]);
});

test("a Character of a night that is put aside cannot act until they are in tonight's cast", () => {
  const game = play({ players: 2, copy: SPARE });
  game.state.aside = ["copy"];
  const earn = { type: "earnHope", actor: "copy", trigger: "vice" };
  expect(game.refusal("gm", earn)).toBe("putAside");
  game.run("gm", { type: "seat", actor: "copy", seated: true });
  game.run("gm", earn);
  expect(game.state.characters.copy.hope).toBe(1);
});

test("a spare can be seated, and taking it out again leaves the casting open", () => {
  const game = play({ players: 2, copy: SPARE });
  game.run("gm", { type: "seat", actor: "copy", seated: true });
  expect(cast(game)).toContain("copy");
  game.run("gm", { type: "seat", actor: "copy", seated: false });
  expect([cast(game), game.state.night.openCasting]).toEqual([["ana", "ben"], true]);
});

test("a Character with two owners is played by the one to whom it is assigned", () => {
  const game = play({ players: 2, zoe: { ...DEAD, owners: ["anaUser", "zoeUser"], assignedTo: "zoeUser" } });
  expect(horrorPlayers(game.state)).toEqual(["zoeUser"]);
});

test("a player who is not in the cast can claim their own Character, and nobody else's", () => {
  const game = play({ ana: { owners: ["anaUser", "eliUser"] } });
  game.run("gm", { type: "startNight", cast: ["cho"] });
  expect(game.refusal("ana", { type: "claim", actor: "ben" })).toBe("taken");
  game.run("ana", { type: "claim", actor: "ana" });
  expect(cast(game)).toEqual(["cho", "ana"]);
  expect(game.of("ana").owners).toEqual(["anaUser", "eliUser"]);
});

test("last night's dead can neither come back nor be claimed in the sequel", () => {
  const game = play({ ana: { ...DEAD, hope: 5 } });
  expect(game.whyNot("ana", "justWhenYouThought")).toBeUndefined();
  game.run("gm", { type: "sequel" });
  expect(game.whyNot("ana", "justWhenYouThought")).toBe("notInCast");
  expect(game.refusal("ana", { type: "claim", actor: "ana" })).toBe("dead");
});

test("a roll request does not wait on someone who has left the cast", () => {
  const game = play({ players: 2 });
  game.run("gm", { type: "askRoll", skill: "cool" });
  game.run("gm", { type: "seat", actor: "ana", seated: false });
  expect(openAsks(game.state)).toMatchObject([{ actor: "ben" }]);
});
