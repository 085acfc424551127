import fc from "fast-check";
import { expect, test } from "vitest";
import { isDying } from "../rules/scream/characters.ts";
import { HOPE_MOVES, HOPE_TRIGGERS } from "../rules/scream/hope.ts";
import { FREE_MOVES } from "../rules/scene/effects.ts";
import { CONDITIONS, MOVES } from "../rules/scream/moves.ts";
import { canReachClean, isClean } from "../rules/scream/roll-total.ts";
import { horrorSeats } from "../rules/scream/seats.ts";
import { SKILLS } from "../rules/scream/skills.ts";
import { commandId, DEAD, GM, makeState, NAMES, playerOf } from "../rules/scream/state.fixture.ts";
import { refereeOver } from "./memory.fixture.ts";

const pick = (values) => fc.constantFrom(...values);
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const cast = NAMES.slice(0, 4);
const actor = pick(cast);
const die = fc.integer({ min: 1, max: 10 });
const kind = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
});

const command = fc.oneof(
  kind(5, "roll", {
    actor,
    skill: pick(SKILLS),
    dice: fc.tuple(die, die),
    blind: pick([false, false, false, true]),
  }),
  kind(3, "roll", { actor, skill: pick(["mend", "attack"]), dice: fc.tuple(die, die), target: actor }),
  kind(4, "earnHope", { actor, trigger: pick(HOPE_TRIGGERS) }),
  kind(24, "spendHope", { actor, move: pick(HOPE_MOVES), die }),
  kind(2, "acceptRoll"),
  kind(1, "revealRoll"),
  kind(4, "acceptDeath", { actor }),
  kind(5, "horrorMove", { move: pick(MOVES.map(({ id }) => id)), target: maybe(actor), stops: fc.boolean() }),
  kind(4, "horrorMove", {
    move: pick(["1.3", "2.4", "3.4"]),
    wounds: fc.dictionary(actor, fc.nat(3), { maxKeys: 2 }),
  }),
  kind(1, "horrorMove", { move: pick(["1.7", "2.7"]), target: actor, gear: fc.constant("torch") }),
  kind(1, "freeMove", { move: pick(FREE_MOVES) }),
  kind(2, "pass"),
  kind(1, "changeSkill", { skill: pick(SKILLS) }),
  kind(1, "askRoll", { skill: pick(SKILLS) }),
  kind(1, "adjust", { actor, resource: fc.constant("wounds"), by: pick([1, -1]) }),
  kind(1, "rollCredits"),
  kind(1, "setCondition", { actor, condition: pick(CONDITIONS), active: fc.boolean() }),
  kind(1, "setDead", { actor, dead: fc.boolean() }),
  kind(1, "seat", { actor, seated: fc.boolean() }),
  kind(1, "startNight", { cast: maybe(fc.subarray(cast, { minLength: 3 })) }),
);

const start = fc
  .tuple(fc.nat(5), pick([0, 2, 3, 4, 4, 5]), pick([false, false, true]))
  .map(([hope, wounds, dead]) => ({ hope: Math.min(5, hope + 2), wounds, ...(dead && DEAD) }));
const setup = fc.record({
  ...Object.fromEntries(cast.map((name) => [name, start])),
  settings: fc.record({ hopeMoveLimit: pick(["character", "table"]), comebackWounds: fc.nat(4) }),
});
const sender = pick(["gm", "gm", "owner", "owner", ...cast]);
const turns = (maxLength) => fc.array(fc.tuple(command, sender), { maxLength, size: "max" });

/** Left to chance, the rarer HOPE moves would hardly ever find a Character who can use them. */
function helped({ referee }, command) {
  const able = cast.find((actor) => !referee.preview({ ...command, actor, id: commandId(0) }, GM).reason);
  return { ...command, actor: able ?? command.actor };
}

function send(night, [drawn, who]) {
  const { state, submit } = night;
  const command = who === "owner" && drawn.type === "spendHope" ? helped(night, drawn) : drawn;
  const needsRoll = ["acceptRoll", "revealRoll", "changeSkill"].includes(command.type);
  const roll = needsRoll ? (state.night.rolls[0]?.id ?? "none") : undefined;
  return submit({ ...command, roll }, who === "gm" ? GM : playerOf(who === "owner" ? command.actor : who));
}

function expectBounds(state) {
  for (const character of Object.values(state.characters)) {
    expect([0, 1, 2, 3, 4, 5]).toEqual(expect.arrayContaining([character.hope, character.wounds]));
    expect(new Set(character.usedMoves).size).toBe(character.usedMoves.length);
  }
  const { rolls, owed, struck } = state.night;
  const seats = horrorSeats(state).map(({ id }) => id);
  expect(owed.filter(({ seat }) => !seats.includes(seat))).toEqual([]);
  expect(new Set(owed.map(({ id }) => id)).size).toBe(owed.length);
  expect(new Set(struck).size).toBe(struck.length);

  const liftable = rolls.filter(({ status, blind }) => status === "open" && !blind);
  expect(new Set(liftable.map((roll) => roll.actor)).size).toBe(liftable.length);
  expect(liftable.filter((roll) => isClean(roll) || !canReachClean(state, roll))).toEqual([]);
  const isOwedFor = (roll) => owed.some((each) => each.roll === roll.id);
  expect(rolls.filter((roll) => isOwedFor(roll) && roll.status !== "settled")).toEqual([]);
  // Beyond those, a Character keeps one roll at most, so that its skill can still be changed.
  const kept = rolls.filter((roll) => roll.status === "settled" && !isOwedFor(roll));
  expect(new Set(kept.map((roll) => roll.actor)).size).toBe(kept.length);
  expect(kept.filter(({ answered }) => answered)).toEqual([]);
}

function expectFairChange(before, after, [command, who]) {
  for (const name of cast) {
    const [was, is] = [before.characters[name], after.characters[name]];
    if (command.type === "startNight") continue;
    if (is.hope > was.hope)
      expect([command.type, is.hope - was.hope, isDying(was)]).toEqual(["earnHope", 1, false]);
    expect(is.hope < was.hope).toBe(is.usedMoves.length > was.usedMoves.length);
    if (was.side === "horror" && is.side === "horror") expect(is.hope).toBe(was.hope);
    if (is.hope !== was.hope && command.move !== "getOutOfHere") expect(["gm", "owner", name]).toContain(who);
  }
}

test("random nights keep the rules' bounds, and a refusal changes nothing", async () => {
  const spent = new Set();
  await fc.assert(
    fc.asyncProperty(setup, turns(80), async (characters, plays) => {
      const night = refereeOver(makeState(characters));
      for (const turn of plays) {
        const before = structuredClone(night.state);
        const { ok } = await send(night, turn);
        if (!ok) expect(night.state).toEqual(before);
        else expectFairChange(before, night.state, turn);
        expectBounds(night.state);
        for (const { usedMoves } of Object.values(night.state.characters))
          usedMoves.forEach((move) => spent.add(move));
      }
      expect(night.errors).toEqual([]);
    }),
    { seed: 1978, numRuns: 250 },
  );
  // The generator must reach every HOPE move, or the bounds above prove little.
  expect([...spent].sort()).toEqual([...HOPE_MOVES].sort());
}, 60_000);

test("undo restores each earlier state in turn", async () => {
  await fc.assert(
    fc.asyncProperty(setup, turns(24), async (characters, plays) => {
      const night = refereeOver(makeState(characters));
      const earlier = [];
      for (const turn of [...plays, [{ type: "sequel" }, "gm"]]) {
        const before = structuredClone(night.state);
        if ((await send(night, turn)).ok) earlier.unshift(before);
      }
      for (const state of earlier) {
        expect((await night.submit({ type: "undo" }, GM)).ok).toBe(true);
        expect(night.state).toEqual(state);
      }
    }),
    { seed: 1980, numRuns: 250 },
  );
}, 60_000);

test("no input makes the referee throw", async () => {
  const fields = ["actor", "move", "roll", "wounds", "dice", "cast", "target", "step", "narration"];
  const garbled = fc
    .tuple(command, pick(fields), fc.jsonValue())
    .map(([command, field, value]) => ({ id: commandId(1), ...command, [field]: value }));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.jsonValue(), garbled), async (input) => {
      const { referee, state, errors } = refereeOver(makeState());
      const outcome = await referee.carryOut(input, GM);
      if (!outcome.ok) expect(state).toEqual(makeState());
      expectBounds(state);
      expect(errors).toEqual([]);
    }),
    { seed: 1984, numRuns: 1000 },
  );
}, 60_000);
