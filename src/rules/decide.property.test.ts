import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frightsRules } from "./frights/decide.ts";
import { makeFrightsState } from "./frights/state.fixture.ts";
import { withOutline } from "./outline/outline.fixture.ts";
import { makeScene, middle, token, uuid } from "./scene/scene.fixture.ts";
import { screamRules } from "./scream/decide.ts";
import { HOPE_MOVES } from "./scream/hope.ts";
import { MOVES } from "./scream/moves.ts";
import { commandId, DEAD, GM, makeState, playerOf } from "./scream/state.fixture.ts";

const pick = (...values) => fc.constantFrom(...values);
const OFFERED = { owners: [], available: true };
const NEWCOMER = commandId(0);

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** In each game `copy`, `extra` and the newcomer are outside the cast. */
function screamState() {
  const copy = { spare: true, owners: ["anaUser"], hope: 5, wounds: 5 };
  const gear = { torch: { name: "Torch", state: "ready", lit: false } };
  const characters = { ana: { hope: 5, gear }, ben: { hope: 5, wounds: 4 }, cho: { ...DEAD, hope: 5 }, copy };
  const state = makeState({ players: 3, ...characters, extra: { ...OFFERED, hope: 4 }, [NEWCOMER]: OFFERED });
  return withOutline(state, frozen(makeScene()));
}

function frightsState() {
  const state = makeFrightsState({ monstrous: 5 });
  const others = { copy: { spare: true }, extra: OFFERED, [NEWCOMER]: OFFERED };
  for (const [id, more] of Object.entries(others))
    state.characters[id] = { ...structuredClone(state.characters.ivy), id, ...more };
  return withOutline(state, frozen(makeScene({ tokens: [token("ivy", 2, 4)] })));
}

/** One or more of every command, aimed at whatever is open. */
function filmCommands({ actor, other, flag }, { hauntings, jottings }) {
  return [
    { type: "freeMove", move: "lightsOut", everywhere: true, target: flag ? actor : null },
    { type: "endEffect", step: hauntings.at(-1)?.step },
    { type: "restoreScene" },
    { type: "sendTo", actors: [actor, other], scene: "cabin" },
    { type: "startNight", cast: flag ? [actor, other] : null },
    { type: "seat", actor, seated: flag },
    { type: "claim", actor },
    { type: "newCharacter", id: NEWCOMER, name: "New" },
    { type: "rollCredits", title: "Cabin" },
    { type: "sequel" },
    { type: "discover", actor: "extra" },
    { type: "reveal" },
    { type: "setAct", act: flag ? 1 : 2 },
    { type: "setClock", clock: "whistles", value: flag ? 1 : 2 },
    { type: "tick", mark: "key", ticked: flag },
    { type: "showClue", clue: "key" },
    { type: "show", img: "map.webp" },
    { type: "playBeat", location: "hall", beat: flag ? "scare" : "temptation" },
    { type: "jot", text: "Ana hates clowns." },
    { type: "erase", jotting: jottings[0]?.id },
  ];
}

function screamCommands({ actor, other, flag, die, hopeMove, move }, { rolls, asks, offers, dropped }) {
  const roll = rolls.at(-1)?.id;
  return [
    { type: "roll", actor, skill: "cool", dice: [die, die], blind: flag },
    { type: "roll", actor, skill: flag ? "mend" : "attack", dice: [die, 6], target: other },
    { type: "acceptRoll", roll },
    { type: "revealRoll", roll },
    { type: "changeSkill", roll, skill: "read" },
    { type: "earnHope", actor, trigger: "vice" },
    { type: "spendHope", actor, move: hopeMove, die },
    { type: "spendHope", actor, move: "getOutOfHere", escapee: actor },
    { type: "declineEscape", offer: offers[0]?.id },
    { type: "spendHope", actor: "ana", move: "getOutOfHere", escapee: "ben" },
    { type: "acceptDeath", actor },
    { type: "setDead", actor, dead: flag },
    { type: "setDead", actor: "extra", dead: flag, offScreen: true },

    { type: "setCondition", actor, condition: "marked", active: flag },
    { type: "horrorMove", move, target: actor, stops: flag },
    { type: "horrorMove", move: "1.3", wounds: { [actor]: 1, [other]: 2 } },
    { type: "horrorMove", move: "1.8", doors: [uuid("Wall", "door")] },
    { type: "horrorMove", move: "2.10", group: [actor], points: [middle(die - 1, 8)] },
    { type: "freeMove", move: "lightsOut", lights: [uuid("AmbientLight", "bulb")] },
    { type: "switchGear", actor, gear: "torch", on: flag },
    { type: "giveGear", actor, gear: "torch", to: other },
    { type: "dropGear", actor, gear: "torch" },
    { type: "findGear", actor, gear: "torch", from: dropped[0]?.from },
    { type: "askRoll", skill: "cool", actors: flag ? [actor] : null },
    { type: "dropAsk", ask: asks[0]?.id },
    { type: "adjust", actor, resource: "wounds", by: flag ? 1 : -1 },
    { type: "pass" },
  ];
}

function frightsCommands({ actor, other, flag, die }, { chases }) {
  const chase = chases.at(-1)?.id;
  const dice = { character: Array(5).fill(flag ? 3 : Math.min(die, 6)), monster: Array(5).fill(3) };
  return [
    { type: "threaten", monster: "slime", actors: [actor, other] },
    { type: "situation", actor, monster: "slime", pool: "wits", dice },
    { type: "push", chase, pool: "fight", dice, forPlayer: true },
    { type: "breakAway", chase },
    { type: "writeOut", actor: "extra", out: flag, offScreen: true },
    { type: "restorePools", actor: flag ? actor : null },
    { type: "restorePools", actor: "slime" },
    { type: "writeOut", actor, out: flag },
  ];
}

describe.each([
  ["S.C.R.E.A.M", screamRules, screamState, screamCommands, ["ana", "ben", "cho"]],
  ["Frights!", frightsRules, frightsState, frightsCommands, ["ivy", "jon"]],
])("in %s", (_name, rules, makeStart, commandsFor, cast) => {
  const actor = pick(...cast, "copy", "extra");
  const turn = fc.record({
    which: fc.noBias(fc.nat()),
    sender: pick(GM, GM, GM, playerOf(cast[0]), playerOf("eli")),
    actor,
    other: actor,
    flag: fc.boolean(),
    die: fc.integer({ min: 1, max: 10 }),
    hopeMove: pick(...HOPE_MOVES),
    move: pick(...MOVES.map(({ id }) => id)),
  });

  /** Every state is frozen, so a rule that changes its input throws. */
  function checkedTurn(state, command, sender) {
    const decideWith = (changes) => rules.decide({ ...state, ...changes }, command, sender);
    const resultOf = ({ reason, state, events }) => [reason, state?.characters, events];
    const decision = decideWith({});
    // Whoever the Night names is copied, and copying everyone must make no difference.
    const whole = decideWith({ night: { ...state.night, everyone: Object.keys(state.characters) } });
    expect(JSON.stringify(resultOf(decision))).toBe(JSON.stringify(resultOf(whole)));
    if (decision.ok) expect(decideWith({ held: true }).reason).toBe("held");
    return frozen(decision.state);
  }

  test("no command changes its input or misses a character, and the X-card holds them all", () => {
    const passed = new Set();
    const night = fc.property(fc.array(turn, { minLength: 25, maxLength: 25 }), (turns) => {
      let state = frozen(makeStart());
      for (const [index, drawn] of turns.entries()) {
        const commands = [...filmCommands(drawn, state.night), ...commandsFor(drawn, state.night)];
        const outcomes = commands.flatMap((command) => {
          const next = checkedTurn(state, { id: commandId(index + 1), ...command }, drawn.sender);
          if (next) passed.add(command.type);
          return next ?? [];
        });
        state = outcomes[drawn.which % outcomes.length] ?? state;
      }
    });
    fc.assert(night, { seed: 1985, numRuns: 12 });
    // The generator must reach every command, or the checks prove little.
    expect([...passed].sort()).toEqual([...rules.commandTypes].sort());
  });
});
