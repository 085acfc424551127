import { decide } from "./decide.ts";
import { skillsFrom } from "./skills.ts";
import { DEFAULT_SETTINGS, emptyNight, NO_HIT, noConditions } from "./state.ts";

export const GM = { id: "gamemaster", isGM: true };
export const NAMES = ["ana", "ben", "cho", "dev", "eli"];

export const playerOf = (name) => ({ id: `${name}User`, isGM: false });

export function character(id, overrides = {}) {
  return {
    id,
    name: id,
    skills: skillsFrom([2, 0, 1, 1, 0, -1]),
    wounds: 0,
    hope: 0,
    side: "living",
    killed: false,
    lastHit: { ...NO_HIT },
    usedMoves: [],
    conditions: noConditions(),
    gear: { torch: { name: "Torch", state: "ready" } },
    available: false,
    owners: [playerOf(id).id],
    sharedWith: [],
    assignedTo: null,
    ...overrides,
  };
}

/** A GM and `players` players, each with one Character. Other keys change or add a Character. */
export function makeState({ players = 4, settings = {}, ownMoves = [], ...changes } = {}) {
  const names = [...new Set([...NAMES.slice(0, players), ...Object.keys(changes)])];
  return {
    night: emptyNight(),
    characters: Object.fromEntries(names.map((name) => [name, character(name, changes[name])])),
    players: Object.fromEntries(names.map((name) => [playerOf(name).id, `${name}'s player`])),
    ownMoves,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    held: false,
    now: 0,
  };
}

export const commandId = (number) => String(number).padStart(16, "c");

/** Plays commands against the rules. Senders are "gm" or the name of a player's Character. */
export function play(setup) {
  let count = 0;
  const send = (who, command) =>
    decide(game.state, { id: commandId(++count), ...command }, who === "gm" ? GM : playerOf(who));
  const game = {
    state: makeState(setup),
    events: [],
    of: (name) => game.state.characters[name],
    run(who, command) {
      const decision = send(who, command);
      if (!decision.ok) throw new Error(`Refused: ${decision.reason}`);
      game.state = decision.state;
      game.events = decision.events;
      return commandId(count);
    },
    refusal: (who, command) => send(who, command).reason,
    roll: (actor, skill, dice, more) => game.run(actor, { type: "roll", actor, skill, dice, ...more }),
    spend: (actor, move, more) => game.run(actor, { type: "spendHope", actor, move, ...more }),
    whyNot: (actor, move, more) => game.refusal(actor, { type: "spendHope", actor, move, ...more }),
    move: (who, move, more) => game.run(who, { type: "horrorMove", move, ...more }),
    owed: () => game.state.night.owed.map(({ seat }) => seat),
    open: () => game.state.night.rolls.filter(({ status }) => status === "open").map(({ id }) => id),
  };
  return game;
}

export const DEAD = { side: "horror", wounds: 5 };
