import { ELECTION_MS } from "../../src/referee/election.ts";
import { Chance } from "./chance.ts";
import { faultsOf, type Played, type Sent } from "./checks.ts";
import { Clock } from "./clock.ts";
import { chooseCommand, type Command } from "./commands.ts";
import { Server, type Conditions } from "./server.ts";
import { PLAYER_LATENCY_MS, Tab } from "./tab.ts";
import { ASSISTANT, GAMEMASTER, newWorld, PLAYERS, save } from "./world.ts";

const NIGHT_MS = 12_000;
const COMMANDS = 15;
const COMINGS_AND_GOINGS = 5;

/** An election must outlast a question and its answer, each of which goes by way of the server. */
export const ASSUMED: Conditions = { gmLatency: ELECTION_MS / 4, save };

async function playNight(seed: number, conditions: Conditions): Promise<Played> {
  const [chance, clock] = [new Chance(seed), new Clock()];
  const server = new Server<Tab>(newWorld(chance), clock, chance, conditions);
  const start = server.world.state;
  const sent: Sent[] = [];
  const openTabs = (): Tab[] => [...server.tabs].filter(({ closed }) => !closed);
  const send = (tab: Tab, command: Command): void => {
    const entry: Sent = {
      command: { ...command, id: String(sent.length).padStart(16, "c") },
      sender: tab.user,
    };
    sent.push(entry);
    server.count("commands");
    void tab.relay.send(entry.command).then((outcome) => {
      entry.outcome = outcome;
      server.count(outcome.ok ? "acknowledged" : outcome.reason === "noAnswer" ? "unanswered" : "refused");
    });
  };

  for (const user of [...PLAYERS, ASSISTANT]) new Tab(user, server);
  for (let count = 0; count < COMMANDS; count++) {
    clock.at(PLAYER_LATENCY_MS + chance.below(NIGHT_MS), () => {
      const tab = chance.pick(openTabs());
      send(tab, chooseCommand(chance, tab.user, tab.world.state));
    });
  }
  // Close together as often as not, because that is when elections collide.
  for (let count = 0, due = 0; count < COMINGS_AND_GOINGS; count++) {
    due += chance.below(chance.pick([300, NIGHT_MS / 2]));
    clock.at(due, () => {
      const gms = openTabs().filter(({ user }) => user.isGM);
      if (gms.length > 1 && server.strikes("GM tabs closed", 0.25)) chance.pick(gms).close();
      else new Tab(chance.pick([GAMEMASTER, GAMEMASTER, ASSISTANT]), server);
    });
  }
  await clock.run();

  server.calm = true;
  if (!server.activeGM) new Tab(GAMEMASTER, server);
  await clock.run();
  const gm = chance.pick(openTabs().filter(({ user }) => user.isGM));
  send(gm, { type: "startNight" });
  await clock.run();
  return { start, server, sent };
}

export interface Findings {
  counts: Record<string, number>;
  /** The seeds of the nights that showed each fault. */
  faults: Record<string, number[]>;
}

/** Plays one night for each seed from `first` on. */
export async function simulate(first: number, nights: number, conditions = ASSUMED): Promise<Findings> {
  const { counts, faults }: Findings = { counts: {}, faults: {} };
  for (let seed = first; seed < first + nights; seed++) {
    const night = await playNight(seed, conditions);
    for (const fault of faultsOf(night)) (faults[fault] ??= []).push(seed);
    for (const [name, count] of Object.entries(night.server.counts))
      counts[name] = (counts[name] ?? 0) + count;
  }
  return { counts, faults };
}
