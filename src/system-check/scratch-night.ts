// A night with a referee of its own, which knows only scratch actors and sets off no consequences.
import { explain } from "../foundry/i18n.ts";
import { me } from "../foundry/socket.ts";
import { logError } from "../foundry/system.ts";
import { readFrights } from "../games/frights/state.ts";
import { readScream } from "../games/scream/state.ts";
import { commitTo } from "../night/commit.ts";
import { nightFields, type NightActor } from "../night/current.ts";
import type { Command, GameId, NightEvent } from "../night/game.ts";
import { nightRules } from "../night/state.ts";
import { Referee } from "../referee/referee.ts";
import { hasReceipt, stepsOf } from "../referee/stored-log.ts";
import {
  DEFAULT_FRIGHTS_SETTINGS,
  emptyFrightsNight,
  type FrightsNight,
  type FrightsState,
} from "../rules/frights/state.ts";
import { DEFAULT_SETTINGS, emptyNight, type ScreamNight, type ScreamState } from "../rules/scream/state.ts";
import type { NightState } from "../rules/shared/games.ts";
import { isScratch } from "./mark.ts";

function onlyScratch<Member>(members: Record<string, Member>): Record<string, Member> {
  return Object.fromEntries(Object.entries(members).filter(([id]) => isScratch({ id })));
}

export class ScratchNight {
  readonly #referee = new Referee<NightState<GameId>, NightEvent>(
    nightRules(),
    {
      read: () => this.#read(),
      log: () => stepsOf(this.night.system),
      hasReceipt: (id) => hasReceipt(this.night.system, id),
      commit: (step) => commitTo(this.night, step),
      followUp: () => Promise.resolve(),
    },
    logError,
  );

  constructor(readonly night: NightActor) {}

  /** Resolves to the command's id, and throws if it is refused. */
  async play(command: Command, id = foundry.utils.randomID()): Promise<string> {
    const outcome = await this.#referee.inTurn(() => this.#referee.carryOut({ ...command, id }, me()));
    if (!outcome.ok) throw new Error(explain(outcome));
    return id;
  }

  get scream(): ScreamNight {
    return nightFields(emptyNight(), this.night);
  }

  get frights(): FrightsNight {
    return nightFields(emptyFrightsNight(), this.night);
  }

  /** House rules and the X-card are left out, so that the night goes the same way in every world. */
  #read(): NightState<GameId> {
    const { characters, monsters } = readFrights();
    const scream: ScreamState = {
      night: this.scream,
      characters: onlyScratch(readScream().characters),
      players: {},
      ownMoves: [],
      settings: DEFAULT_SETTINGS,
      held: false,
      now: Date.now(),
    };
    const frights: FrightsState = {
      night: this.frights,
      characters: onlyScratch(characters),
      monsters: onlyScratch(monsters),
      settings: DEFAULT_FRIGHTS_SETTINGS,
      held: false,
    };
    return { game: this.night.system.game, states: { scream, frights } };
  }
}
