import { describe, expect, test } from "vitest";
import { frightsRules } from "./frights/decide.ts";
import { makeFrightsState } from "./frights/state.fixture.ts";
import { screamRules } from "./scream/decide.ts";
import { commandId, DEAD, GM, makeState, play, playerOf } from "./scream/state.fixture.ts";

describe.each([
  [
    "S.C.R.E.A.M",
    screamRules,
    () => makeState({ players: 2 }),
    ["ana", "ben"],
    { type: "setDead", dead: true },
  ],
  ["Frights!", frightsRules, makeFrightsState, ["ivy", "jon"], { type: "writeOut" }],
])("in %s", (_name, rules, make, [first, second], death) => {
  let count = 0;
  const send = (state, command, sender = GM) =>
    rules.decide(state, { id: commandId(++count), ...command }, sender);
  const dies = (actor) => ({ ...death, actor });
  const after = (...commands) => commands.reduce((state, command) => send(state, command).state, make());

  test("the credits' sequel acts once, and only on its own film", () => {
    const { state, events } = send(after({ type: "startNight" }), { type: "rollCredits" });
    const sequel = { type: "sequel", film: events[0].film };
    const next = send(state, sequel).state;
    expect(next.night.part).toBe(2);
    expect(send(next, sequel).reason).toBe("filmOver");
    expect(send(send(state, { type: "startNight" }).state, sequel).reason).toBe("filmOver");
  });

  test("part numbers go on through a new night", () => {
    const { night } = after({ type: "sequel" }, { type: "startNight" }, { type: "sequel" });
    expect(night).toMatchObject({ part: 3, titledPart: 1 });
  });

  test("a sequel is numbered until it is given a title of its own", () => {
    const credits = (title) => ({ type: "rollCredits", title });
    const titled = (title) => after(credits("Cabin"), { type: "sequel" }, credits(title)).night;
    expect(titled("Cabin")).toMatchObject({ part: 2, titledPart: 1 });
    expect(titled("Cabin II")).toMatchObject({ title: "Cabin II", part: 2, titledPart: 2 });
  });

  test("each player has one vote, which they can change while the table is being asked", () => {
    const vote = (state, verdict, who = first) => send(state, { type: "vote", verdict }, playerOf(who));
    expect(vote(make(), "nobody").reason).toBe("stale");
    expect(send(make(), { type: "askEnding" }, playerOf(first)).reason).toBe("gmOnly");
    let state = after({ type: "askEnding" });
    for (const [verdict, who] of [["nobody"], ["gotAway", second], ["beginning"]])
      ({ state } = vote(state, verdict, who));
    expect(state.night.votes.map(({ verdict }) => verdict)).toEqual(["gotAway", "beginning"]);
    expect(send(state, { type: "askEnding", open: false }).state.night).toMatchObject({
      closing: false,
      votes: [],
    });
  });

  test("an epilogue is its survivor's own, and dies with them", () => {
    const epilogue = { type: "epilogue", actor: first, text: "Moved inland." };
    expect(send(make(), epilogue, playerOf(second)).ok).toBe(false);
    expect(send(after(dies(first)), epilogue).reason).toBe("notSurvivor");
    const epiloguesAfter = (...commands) =>
      send(after(...commands), { type: "rollCredits" }).events[0].epilogues;
    expect(epiloguesAfter(epilogue, { ...epilogue, text: "Moved." })).toEqual([
      { actor: first, text: "Moved." },
    ]);
    expect(epiloguesAfter(epilogue, { ...epilogue, text: "" })).toEqual([]);
    expect(epiloguesAfter(epilogue, dies(first))).toEqual([]);
  });

  test("if nobody got away, whoever was left joins the fallen", () => {
    const { state, events } = send(after(dies(second)), { type: "rollCredits", verdict: "nobody" });
    expect(events.at(-1)).toMatchObject({ survivors: [], fallen: [{ actor: second }, { actor: first }] });
    expect(send(state, { type: "rollCredits", verdict: "gotAway" }).reason).toBe("nobodyLeft");
  });

  test("only an ending that is just beginning has a scene after the credits, and the sequel remembers it", () => {
    const creditsAfter = (verdict) =>
      send(after({ type: "rollCredits", verdict, stinger: "A hand." }), { type: "sequel", stoppedBy: "Fire" })
        .events[0].credits;
    expect(creditsAfter("beginning")).toMatchObject({
      verdict: "beginning",
      stinger: "A hand.",
      stoppedBy: "Fire",
    });
    expect(creditsAfter("gotAway")).toMatchObject({ verdict: "gotAway", stinger: "" });
  });

  test("a survivor returns though their player has gone since the credits", () => {
    const state = after({ type: "rollCredits" });
    state.characters[first].owners = [];
    expect(send(state, { type: "sequel" }).state.night.cast).toContain(first);
  });

  test("a sequel takes the survivors who are chosen, and never the dead or the deleted", () => {
    const sequel = (state, ...returning) => send(state, { type: "sequel", returning });
    expect(sequel(make(), second).state.night.cast).toEqual([second]);
    expect(sequel(make()).state.night.cast).toEqual([]);
    expect(sequel(after(dies(first)), first).reason).toBe("notSurvivor");
    expect(sequel(make(), "gone").reason).toBe("survivorDeleted");
  });
});

describe("a returning Character", () => {
  function returned(fields, ana = {}) {
    const gear = { torch: { name: "Torch", state: "ruined" }, keys: { name: "Keys", state: "missing" } };
    const conditions = {
      incapacitated: "none",
      debilitated: "permanent",
      marked: "temporary",
      trapped: "none",
    };
    const game = play({ players: 2, ana: { wounds: 3, hope: 4, gear, conditions, ...ana }, ben: DEAD });
    game.run("gm", { type: "sequel", ...fields });
    return game.of("ana");
  }

  test("starts afresh when the sequel has no fields", () => {
    expect(returned({})).toMatchObject({
      wounds: 0,
      hope: 0,
      conditions: { debilitated: "none", marked: "none" },
      gear: { torch: { state: "ready" }, keys: { state: "ready" } },
    });
  });

  test("keeps only what was permanent as scars", () => {
    expect(returned({ scars: true })).toMatchObject({
      wounds: 0,
      hope: 0,
      conditions: { debilitated: "permanent", marked: "none" },
      gear: { torch: { state: "ruined" }, keys: { state: "ready" } },
    });
  });

  test("has more HOPE only by the optional ruling", () => {
    expect(returned({ seasoned: true }).hope).toBe(1);
  });
});

test("HOPE that was spent to get away outweighs the table's ending", () => {
  const game = play({ ana: { side: "escaped" } });
  expect(game.refusal("gm", { type: "rollCredits", verdict: "nobody" })).toBe("escaped");
});
