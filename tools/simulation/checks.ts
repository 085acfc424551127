import type { Outcome } from "../../src/referee/referee.ts";
import type { Step } from "../../src/referee/steps.ts";
import { isSame, type Facts, type Sender } from "../../src/rules/shared/rules.ts";
import type { Command } from "./commands.ts";
import type { Server, Write } from "./server.ts";
import { castIn, currentNight, isReceipted, read, rules, type World } from "./world.ts";

export interface Sent {
  command: Command & { id: string };
  sender: Sender;
  /** Missing if the sender's tab closed first. */
  outcome?: Outcome;
}

export interface Played {
  server: Server;
  /** The last was sent once the faults had stopped. */
  sent: Sent[];
}

function factsOf(world: World): Facts {
  return rules.facts(read(world));
}

/** The facts as they would be if those that `done` changed were put back. */
function takenBack(now: World, done: Write): Facts {
  const [facts, before, after] = [factsOf(now), factsOf(done.before), factsOf(done.after)];
  for (const [document, fields] of Object.entries(before))
    for (const [field, value] of Object.entries(fields))
      if (!isSame(value, after[document]?.[field])) facts[document] = { ...facts[document], [field]: value };
  return facts;
}

/** Whether each step left what the rules make of its command, in the world that it landed on. */
function addsUp({ server, sent }: Played): boolean {
  const undoable: Write[] = [];
  return server.writes.every((write) => {
    const { id, step, before, after } = write;
    if (!step) return true;
    if (step.undoes) {
      const index = undoable.findLastIndex(
        (each) => currentNight(each.before).id === currentNight(before).id,
      );
      const [done] = undoable.splice(index, 1);
      return done?.id === step.undoes && isSame(takenBack(before, done), factsOf(after));
    }
    undoable.push(write);
    const given = sent.find(({ command }) => command.id === id);
    // The X-card has a check of its own, which allows for a step that was already on its way.
    const decision = given && rules.decide(read({ ...before, heldSince: null }), given.command, given.sender);
    return decision?.ok === true && isSame(rules.facts(decision.state), factsOf(after));
  });
}

/** All that a change of scenario must leave alone. */
function keptBy(world: World): unknown {
  const nights = world.nights.map((night) => {
    const cast = { cast: castIn(world, night), openCasting: null };
    return [night.log, { ...night.scream, ...cast }, { ...night.frights, ...cast }];
  });
  return [world.actors, nights];
}

function disturbsNight({ kind, before, after }: Write): boolean {
  if (kind === "switch") return !isSame(keptBy(before), keptBy(after));
  const aside = before.nights.filter((night) => night !== currentNight(before));
  return aside.some((night) => !after.nights.includes(night));
}

/** Only a deleted Character leaves a cast, and no copy joins one. */
function recasts({ kind, before, after }: Write): boolean {
  if (kind !== "byHand") return false;
  const left = castIn(before).filter((id) => id in after.actors);
  return !isSame(left, castIn(after));
}

/** The card takes one trip to reach the referee, and a step that it had just sent takes another. */
function defiesCard({ at, step, before: { heldSince } }: Write, gmLatency: number): boolean {
  return step?.undoes === null && heldSince !== null && at > heldSince + 2 * gmLatency;
}

/** `noAnswer` is the one outcome that promises nothing, and its message says so. */
function isRefused({ outcome }: Sent): boolean {
  return outcome?.ok === false && outcome.reason !== "noAnswer";
}

function stepsIn({ writes }: Server): Step<unknown>[] {
  return writes.flatMap(({ step }) => step ?? []);
}

const FAULTS: Record<string, (night: Played) => boolean> = {
  "took effect twice": ({ server }) => {
    const ids = server.writes.flatMap(({ id }) => id ?? []);
    return new Set(ids).size < ids.length;
  },
  "acknowledged and lost": ({ server, sent }) =>
    sent.some(({ command, outcome }) => outcome?.ok && !isReceipted(server.world, command.id)),
  "cost and effect disagree": (night) => !addsUp(night),
  "refused, yet took effect": ({ server, sent }) =>
    sent.some((each) => isRefused(each) && server.writes.some(({ id }) => id === each.command.id)),
  "consequences left undone": ({ server }) => stepsIn(server).some(({ id }) => !server.shown.has(id)),
  "a night was not kept as it was left": ({ server }) => server.writes.some(disturbsNight),
  "the wrong scenario opened": ({ server, sent }) =>
    server.writes.some(({ kind, id, after }) => {
      const given = kind === "switch" && sent.find(({ command }) => command.id === id);
      return given && given.command.night !== currentNight(after).id;
    }),
  "played under the X-card": ({ server }) =>
    server.writes.some((write) => defiesCard(write, server.conditions.gmLatency)),
  "a copy or a deletion upset the cast": ({ server }) => server.writes.some(recasts),
  "play did not resume": ({ sent }) => sent.at(-1)?.outcome?.ok !== true,
  "code threw": ({ server }) => server.errors.length > 0,
};

export const FAULT_NAMES = Object.keys(FAULTS);

export function faultsOf(night: Played): string[] {
  return FAULT_NAMES.filter((name) => FAULTS[name]?.(night));
}
