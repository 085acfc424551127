import { ELECTION_MS } from "../../src/referee/election.ts";
import { Chance } from "./chance.ts";
import { faultsOf, type Played, type Sent } from "./checks.ts";
import { Clock } from "./clock.ts";
import { chooseCommand, type Command } from "./commands.ts";
import { duplicate, remove, takeUp } from "./edits.ts";
import { Server, type Conditions } from "./server.ts";
import { newWorld } from "./start.ts";
import { PLAYER_LATENCY_MS, Tab } from "./tab.ts";
import { ASSISTANT, currentNight, GAMEMASTER, isReceipted, PLAYERS, read, save } from "./world.ts";

const NIGHT_MS = 12_000;
const COMMANDS = 15;
const COMINGS_AND_GOINGS = 5;
const EDITS_BY_HAND = 2;
const LONGEST_HOLD_MS = 5000;

/** An election must outlast a question and its answer, each of which goes by way of the server. */
export const ASSUMED: Conditions = { gmLatency: ELECTION_MS / 4, read, isReceipted, save, takeUp, duplicate };

/** The card is raised whatever the referee is doing, so a step can be on its way. */
function scheduleCard(server: Server): void {
  const { clock, chance } = server;
  clock.at(chance.below(NIGHT_MS), () => {
    if (!server.strikes("X-cards raised", 0.5)) return;
    server.write({ kind: "card" }, (world) => ({ ...world, heldSince: clock.now }));
    clock.after(chance.below(LONGEST_HOLD_MS), () => {
      server.write({ kind: "card" }, (world) => ({ ...world, heldSince: null }));
    });
  });
}

function editByHand({ tabs, chance, conditions }: Server<Tab>, copy: string): void {
  const tab = [...tabs].find(({ closed, relay }) => !closed && relay.isReferee);
  if (!tab) return;
  const actor = chance.pick(Object.keys(tab.world.actors).filter((id) => id !== "slime"));
  if (chance.happens(0.4)) tab.editByHand("Characters deleted", (world) => remove(world, actor));
  else tab.editByHand("Characters duplicated", (world) => conditions.duplicate(world, actor, copy));
}

function countPlay(server: Server): void {
  for (const { kind, step, before, after } of server.writes) {
    const [left, night] = [currentNight(before), currentNight(after)];
    if (step) server.count(step.undoes ? "steps undone" : `steps of ${night.game}`);
    if (kind !== "switch" || left.id === night.id) continue;
    server.count("changes of scenario");
    if (Object.keys(night.log).length > 0) server.count("played nights resumed");
  }
}

async function playNight(seed: number, conditions: Conditions): Promise<Played> {
  const [chance, clock] = [new Chance(seed), new Clock()];
  const server = new Server<Tab>(newWorld(chance), clock, chance, conditions);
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
      if (!outcome.ok && outcome.reason === "held") server.count("held by the X-card");
    });
  };

  for (const user of [...PLAYERS, ASSISTANT]) new Tab(user, server);
  for (let count = 0; count < COMMANDS; count++) {
    clock.at(PLAYER_LATENCY_MS + chance.below(NIGHT_MS), () => {
      const tab = chance.pick(openTabs());
      send(tab, chooseCommand(chance, tab.user, tab.world));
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
  for (let count = 0; count < EDITS_BY_HAND; count++) {
    clock.at(chance.below(NIGHT_MS), () => {
      editByHand(server, `copy${count}`);
    });
  }
  scheduleCard(server);
  await clock.run();

  server.calm = true;
  if (!server.activeGM) new Tab(GAMEMASTER, server);
  await clock.run();
  const gm = chance.pick(openTabs().filter(({ user }) => user.isGM));
  send(gm, { type: "startNight" });
  await clock.run();
  countPlay(server);
  return { server, sent };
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
