import { hasReceipt } from "../../src/referee/stored-log.ts";
import type { Outcome } from "../../src/referee/referee.ts";
import { isSame, type Sender } from "../../src/rules/shared/rules.ts";
import { screamRules } from "../../src/rules/scream/decide.ts";
import type { ScreamState } from "../../src/rules/scream/state.ts";
import type { Command } from "./commands.ts";
import type { Server } from "./server.ts";

export interface Sent {
  command: Command & { id: string };
  sender: Sender;
  /** Missing if the sender's tab closed first. */
  outcome?: Outcome;
}

export interface Played {
  start: ScreamState;
  server: Server;
  /** The last was sent once the faults had stopped. */
  sent: Sent[];
}

/** Whether each write left what the rules make of the commands so far, taken one by one with no network. */
function addsUp({ start, server, sent }: Played): boolean {
  const history = [start];
  for (const { id, undoes, world } of server.writes) {
    const given = sent.find(({ command }) => command.id === id);
    const state = history.at(-1);
    if (!given || !state) return false;
    if (undoes) history.pop();
    else {
      const decision = screamRules.decide(state, given.command, given.sender);
      if (!decision.ok) return false;
      history.push(decision.state);
    }
    const expected = history.at(-1);
    if (!expected || !isSame(screamRules.facts(expected), screamRules.facts(world.state))) return false;
  }
  return true;
}

/** `noAnswer` is the one outcome that promises nothing, and its message says so. */
function isRefused({ outcome }: Sent): boolean {
  return outcome?.ok === false && outcome.reason !== "noAnswer";
}

const FAULTS: Record<string, (night: Played) => boolean> = {
  "took effect twice": ({ server: { writes } }) => new Set(writes.map(({ id }) => id)).size < writes.length,
  "acknowledged and lost": ({ server, sent }) =>
    sent.some(({ command, outcome }) => outcome?.ok && !hasReceipt(server.world.storedLog, command.id)),
  "cost and effect disagree": (night) => !addsUp(night),
  "refused, yet took effect": ({ server, sent }) =>
    sent.some((each) => isRefused(each) && server.writes.some(({ id }) => id === each.command.id)),
  "consequences left undone": ({ server }) => server.writes.some(({ id }) => !server.shown.has(id)),
  "play did not resume": ({ sent }) => sent.at(-1)?.outcome?.ok !== true,
  "code threw": ({ server }) => server.errors.length > 0,
};

export const FAULT_NAMES = Object.keys(FAULTS);

export function faultsOf(night: Played): string[] {
  return FAULT_NAMES.filter((name) => FAULTS[name]?.(night));
}
