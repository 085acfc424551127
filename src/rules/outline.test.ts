// A story is run in the same way in either game.
import { describe, expect, test } from "vitest";
import { frightsRules } from "./frights/decide.ts";
import { makeFrightsState } from "./frights/state.fixture.ts";
import { OUTLINE, withOutline } from "./outline/outline.fixture.ts";
import { makeScene, token } from "./scene/scene.fixture.ts";
import { screamRules } from "./scream/decide.ts";
import { commandId, DEAD, GM, makeState, playerOf } from "./scream/state.fixture.ts";

const GAMES = {
  scream: {
    rules: screamRules,
    start: () => makeState({ players: 3, cho: DEAD, walt: { owners: [] } }),
    cast: ["ana", "ben"],
    dies: { type: "setDead", dead: true },
  },
  frights: {
    rules: frightsRules,
    start() {
      const state = makeFrightsState({ monstrous: 2 });
      state.characters.walt = {
        ...structuredClone(state.characters.ivy),
        id: "walt",
        name: "walt",
        owners: [],
      };
      return state;
    },
    cast: ["ivy", "jon"],
    dies: { type: "writeOut" },
  },
};

function table({ rules, start, cast }) {
  let count = 0;
  const tokens = [token(cast[0], 2, 4), token(cast[1], 5, 6), token("walt", 8, 8)];
  const decide = (command, sender = GM) =>
    rules.decide(played.state, { id: commandId(++count), ...command }, sender);
  const played = {
    state: withOutline(start(), makeScene({ tokens })),
    why: (command, sender) => decide(command, sender).reason,
    run(command, sender) {
      const decision = decide(command, sender);
      if (!decision.ok) throw new Error(`Refused: ${decision.reason}`);
      played.state = decision.state;
      return decision.events;
    },
  };
  return played;
}

const typesOf = (events) => events.map(({ type }) => type);
const beat = (location, beat, more) => ({ type: "playBeat", location, beat, ...more });

describe.each(Object.entries(GAMES))("in %s", (_name, game) => {
  test("the title rolls with the first act, and each act sets off what it names", () => {
    const { run } = table(game);
    expect(run({ type: "setAct", act: 1 })).toMatchObject([
      { type: "title", tagline: "Everybody out." },
      { type: "act", act: 1, text: "Party begins." },
      { type: "shown", handout: "JournalEntry.ticket" },
    ]);
    expect(run({ type: "setAct", act: 2 })).toMatchObject([
      { type: "act", edits: [{ kind: "lampOff", after: true }] },
      { type: "reveal" },
    ]);
    expect(run({ type: "setAct", act: 3 })).toMatchObject([
      { type: "stage", edits: [{ kind: "lampOff", after: false }] },
      { type: "act" },
    ]);
  });

  test("a second press is refused, going back sets off nothing, and a menace is revealed once", () => {
    const { run, why } = table(game);
    run({ type: "setAct", act: 2 });
    expect([
      why({ type: "setAct", act: 2 }),
      why({ type: "setAct", act: 4 }),
      why({ type: "reveal" }),
    ]).toEqual(["stale", "noAct", "stale"]);
    expect(typesOf(run({ type: "setAct", act: 1 }))).toEqual(["tick"]);
    expect(typesOf(run({ type: "setAct", act: 2 }))).toEqual(["act"]);
  });

  test("a night with no outline has its title and no more", () => {
    const played = table(game);
    played.state = { ...played.state, outline: undefined };
    expect(typesOf(played.run({ type: "setAct", act: 1 }))).toEqual(["title"]);
    expect(played.why({ type: "setAct", act: 2 })).toBe("noAct");
    expect(played.why({ type: "setClock", clock: "tide", value: 1 })).toBe("notInStory");
  });

  test("an act whose map has been deleted still begins", () => {
    const played = table(game);
    played.state = {
      ...played.state,
      outline: { ...OUTLINE, acts: [{ ...OUTLINE.acts[1], scene: "gone" }] },
    };
    expect(played.run({ type: "setAct", act: 1 })[1]).toMatchObject({ type: "act", edits: [] });
  });

  test("a clock stops at its size, a tally does not, and only an advance is heard", () => {
    const { run, why } = table(game);
    expect(why({ type: "setClock", clock: "tide", value: 4 })).toBe("outOfRange");
    expect(run({ type: "setClock", clock: "whistles", value: 20 })[0].sound.path).toMatch(/whistle/);
    expect(why({ type: "setClock", clock: "whistles", value: 20 })).toBe("stale");
    expect(run({ type: "setClock", clock: "whistles", value: 19 })[0].sound.path).toBeNull();
  });

  test("showing a clue ticks it off without its advice, and putting it back takes it from the table", () => {
    const played = table(game);
    expect(JSON.stringify(played.run({ type: "showClue", clue: "key" }))).toMatch(/^(?!.*stove).*It is warm/);
    expect(played.state.night).toMatchObject({ ticked: ["key"], shown: ["key"] });
    played.run({ type: "tick", mark: "key", ticked: false });
    expect(played.state.night).toMatchObject({ ticked: [], shown: [] });
  });

  test("a room's beat needs someone in the room, and is struck until it is put back", () => {
    const { run, why } = table(game);
    expect([why(beat("attic", "scare")), why(beat("attic", "temptation"))]).toEqual([
      "nobodyThere",
      "notInStory",
    ]);
    expect(run(beat("hall", "temptation"))).toMatchObject([
      { text: "A bottle.", actors: game.cast, players: null },
    ]);
    expect(why(beat("hall", "temptation"))).toBe("beatUsed");
    run({ type: "tick", mark: "hall-temptation", ticked: false });
    const [one] = game.cast;
    const [event] = run(beat("hall", "temptation", { only: [one], narration: "Gin." }));
    expect(event).toMatchObject({ text: "Gin.", actors: [one] });
    expect(event.players).toContain(playerOf(one).id);
    expect(event.players).not.toContain(playerOf(game.cast[1]).id);
  });

  test("the scratch pad has a limit, and a new night clears all progress", () => {
    const played = table(game);
    for (let line = 0; line < 40; line++) played.run({ type: "jot", text: `Line ${line}` });
    expect(played.why({ type: "jot", text: "One more" })).toBe("tooManyJottings");
    played.run({ type: "erase", jotting: played.state.night.jottings[0].id });
    played.run({ type: "setAct", act: 1 });
    played.run({ type: "tick", mark: "fuel" });
    expect(played.state.night.jottings).toHaveLength(39);
    played.run({ type: "startNight" });
    expect(played.state.night).toMatchObject({ act: 0, ticked: [], jottings: [] });
  });

  test.each([
    { type: "setAct", act: 1 },
    { type: "setClock", clock: "tide", value: 1 },
    { type: "tick", mark: "fire" },
    { type: "showClue", clue: "key" },
    { type: "show", img: "map.webp" },
    { type: "jot", text: "Hm." },
    { type: "reveal" },
    beat("hall", "temptation"),
  ])("$type is the GM's alone", (command) => {
    const { why } = table(game);
    expect([why(command, playerOf(game.cast[0])), why(command)]).toEqual(["gmOnly", undefined]);
  });

  test("an extra's death off screen counts only once the body is found", () => {
    const played = table(game);
    const died = played.run({ ...game.dies, actor: "walt", offScreen: true });
    expect(died).toMatchObject([{ type: "offScreen", edits: [{ id: "walt", after: true }] }]);
    expect(played.state.night.milestones).toEqual([]);
    expect(played.why({ type: "seat", actor: "walt", seated: true })).toBe("unfound");
    played.run({ type: "discover", actor: "walt" });
    expect(played.state.night).toMatchObject({ unfound: [], milestones: [{ kind: "death", actor: "walt" }] });
  });
});

test("in S.C.R.E.A.M a scare costs the dead a Move, and calls for its roll", () => {
  const played = table(GAMES.scream);
  const [scare, cho] = [beat("hall", "scare"), playerOf("cho")];
  expect([played.why(scare, playerOf("ana")), played.why(scare, cho)]).toEqual(["notHorror", "nothingOwed"]);
  played.run({ type: "roll", actor: "ana", skill: "cool", dice: [1, 1] });
  expect(played.run(scare, cho)).toMatchObject([
    { type: "beat" },
    { type: "ask", skill: "cool", asked: [{ actor: "ana" }, { actor: "ben" }] },
  ]);
  expect(played.state.night.owed.map(({ seat }) => seat)).not.toContain(cho.id);
  expect(played.state.night.owed).toHaveLength(1);
});

test("in S.C.R.E.A.M the first Move that shows The Horror to everyone reveals it", () => {
  const { run } = table(GAMES.scream);
  expect(typesOf(run({ type: "horrorMove", move: "1.2" }))).toEqual(["move"]);
  expect(typesOf(run({ type: "horrorMove", move: "1.6", only: ["ana"] }))).toEqual(["move"]);
  expect(typesOf(run({ type: "horrorMove", move: "1.6" }))).toEqual(["move", "reveal"]);
  expect(typesOf(run({ type: "horrorMove", move: "1.6" }))).toEqual(["move"]);
});

test("in Frights! a scare is a situation, and an act can restore the monsters", () => {
  const played = table(GAMES.frights);
  expect(played.run(beat("hall", "scare"))).toMatchObject([
    { type: "threat", narration: "A hand.", targets: [{ actor: "ivy" }, { actor: "jon" }] },
  ]);
  played.run({ type: "setAct", act: 2 });
  expect(played.state.monsters.slime.monstrous.value).toBe(6);
});

test("in Frights! a scare can call for a lesser monster", () => {
  const played = table(GAMES.frights);
  played.state.monsters.worms = { id: "worms", name: "Worms", monstrous: { value: 3, max: 3 } };
  played.state.outline = { ...OUTLINE, locations: [{ ...OUTLINE.locations[0], check: "Actor.worms" }] };
  expect(played.run(beat("hall", "scare"))).toMatchObject([{ type: "threat", monster: "worms" }]);
});
