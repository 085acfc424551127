import { setAct } from "../outline/acts.ts";
import { PROGRESS_RULES } from "../outline/progress.ts";
import { isUnfound } from "../scene/off-screen.ts";
import { endEffect, restoreScene } from "../scene/restore.ts";
import { reveal } from "../scene/reveal.ts";
import { sendTo } from "../scene/travel.ts";
import { findCharacter, involvedIn, requireUnheld, seat } from "../shared/cast.ts";
import { endings } from "../shared/ending.ts";
import { copyNight } from "../shared/film.ts";
import { attempt, type Decision, parse, refuse, type Rules, type Sender } from "../shared/rules.ts";
import { beginNight, claim } from "./casting.ts";
import { isDead, requireLiving } from "./characters.ts";
import { CommandSchema, type Parsed } from "./commands.ts";
import { adjust, askRoll, changeSkill, dropAsk } from "./directing.ts";
import { declineEscape, lapseOffers } from "./escape.ts";
import type { ScreamEvent, Turn } from "./events.ts";
import { acceptDeath, changeSide, discover, setCondition, setDead } from "./fate.ts";
import { dropGear, findGear, giveGear, switchGear } from "./gear.ts";
import { earnHope, spendHope } from "./hope-moves.ts";
import { freeMove, horrorMove, pass, playBeat } from "./horror.ts";
import { acceptRoll, advanceRolls, makeRoll, revealRoll } from "./rolls.ts";
import { type Character, facts, type ScreamState } from "./state.ts";

type Rule<C extends Parsed = Parsed> = (turn: Turn, command: C) => void;

const STANDINGS = { living: "present", horror: "dead", escaped: "escaped" } as const;

const RULES: { [C in Parsed as C["type"]]: Rule<C> } = {
  ...endings<Character, Turn>({
    standing: ({ side }) => STANDINGS[side],
    kill(turn, character) {
      changeSide(turn, character, "horror");
    },
    begin: beginNight,
  }),
  seat(turn, command) {
    if (isUnfound(turn.state, command.actor, isDead)) refuse("unfound");
    seat(turn, command);
    const { night } = turn.state;
    if (!command.seated) night.asks = night.asks.filter(({ actor }) => actor !== command.actor);
  },
  claim: (turn, { actor }) => {
    claim(turn, actor);
  },
  // The host has already made a blank Character under the command's id.
  newCharacter: (turn, { id }) => {
    claim(turn, id);
  },
  roll: makeRoll,
  acceptRoll,
  revealRoll,
  earnHope,
  spendHope,
  declineEscape,
  acceptDeath,
  setDead,
  discover,
  setCondition,
  horrorMove,
  freeMove,
  pass,
  endEffect,
  restoreScene,
  sendTo(turn, command) {
    for (const actor of command.actors) requireLiving(findCharacter(turn.state, actor));
    sendTo(turn, command);
  },
  reveal,
  ...PROGRESS_RULES,
  setAct,
  playBeat,
  switchGear,
  giveGear,
  dropGear,
  findGear,
  askRoll,
  dropAsk,
  adjust,
  changeSkill,
};

/** The state after a command, with what happened, or why not. `state` itself is never changed. */
export function decide(
  state: ScreamState,
  input: unknown,
  sender: Sender,
): Decision<ScreamState, ScreamEvent> {
  return attempt(() => {
    const command = parse(CommandSchema, input);
    requireUnheld(state);
    const characters = structuredClone(involvedIn(state, command));
    const copy = { ...state, night: copyNight(state.night), characters };
    const turn: Turn = { id: command.id, state: copy, sender, events: [] };
    (RULES[command.type] as Rule)(turn, command);
    advanceRolls(turn);
    lapseOffers(turn);
    return {
      ok: true,
      state: { ...copy, characters: { ...state.characters, ...characters } },
      events: turn.events,
    };
  });
}

export const screamRules: Rules<ScreamState, ScreamEvent> = {
  commandTypes: Object.keys(RULES),
  decide,
  facts,
};
