// A night with a referee of its own, which knows only scratch actors and sets off no consequences.
import { hasReceipt, stepsOf } from "../referee/stored-log.ts";
import { me } from "../foundry/socket.ts";
import { logError } from "../foundry/system.ts";
import { explain } from "../foundry/i18n.ts";
import { readFrights } from "../games/frights/state.ts";
import { commitTo } from "../night/commit.ts";
import type { NightActor } from "../night/world.ts";
import { Referee } from "../referee/referee.ts";
import { DEFAULT_FRIGHTS_SETTINGS, emptyFrightsNight } from "../rules/frights/state.ts";
import { bothGames, type NightEvent, type Tables } from "../rules/games.ts";
import { DEFAULT_SETTINGS, emptyNight } from "../rules/scream/state.ts";
import { readScream } from "../games/scream/state.ts";
import { isScratch } from "./mark.ts";

function onlyScratch<Member>(members: Record<string, Member>): Record<string, Member> {
  return Object.fromEntries(Object.entries(members).filter(([id]) => isScratch({ id })));
}

export class ScratchNight {
  readonly #referee = new Referee<Tables, NightEvent>(
    bothGames,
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
  async play(command: object, id = foundry.utils.randomID()): Promise<string> {
    const outcome = await this.#referee.inTurn(() => this.#referee.carryOut({ ...command, id }, me()));
    if (!outcome.ok) throw new Error(explain(outcome));
    return id;
  }

  #stored<Night extends object>(blank: Night): Night {
    const system = this.night.system as unknown as Record<string, unknown>;
    return structuredClone(Object.fromEntries(Object.keys(blank).map((key) => [key, system[key]]))) as Night;
  }

  /** House rules and the X-card are left out, so that the night goes the same way in every world. */
  #read(): Tables {
    const { characters, monsters } = readFrights();
    return {
      game: this.night.system.game,
      scream: {
        night: this.#stored(emptyNight()),
        characters: onlyScratch(readScream().characters),
        players: {},
        ownMoves: [],
        settings: DEFAULT_SETTINGS,
        held: false,
        now: Date.now(),
      },
      frights: {
        night: this.#stored(emptyFrightsNight()),
        characters: onlyScratch(characters),
        monsters: onlyScratch(monsters),
        settings: DEFAULT_FRIGHTS_SETTINGS,
        held: false,
      },
    };
  }
}
