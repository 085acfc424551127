import { describe, expect, test } from "vitest";
import { frightsRules } from "./frights/decide.ts";
import { makeFrightsState } from "./frights/state.fixture.ts";
import { screamRules } from "./scream/decide.ts";
import { commandId, GM, makeState } from "./scream/state.fixture.ts";

describe.each([
  ["S.C.R.E.A.M", screamRules, makeState],
  ["Frights!", frightsRules, makeFrightsState],
])("in %s", (_name, rules, make) => {
  let count = 0;
  const send = (state, command) => rules.decide(state, { id: commandId(++count), ...command }, GM);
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
});
