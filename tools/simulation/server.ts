import type { Packet } from "../../src/referee/relay.ts";
import type { Step } from "../../src/referee/steps.ts";
import type { Sender } from "../../src/rules/shared/rules.ts";
import type { Chance } from "./chance.ts";
import type { Clock } from "./clock.ts";
import type { Opening } from "./edits.ts";
import { ASSISTANT, GAMEMASTER, type State, type World } from "./world.ts";

const DROPPED = 0.1;
const REPEATED = 0.15;
const DELAYED = 0.15;
const LONGEST_DELAY_MS = 8000;

export interface Conditions {
  /** The longest that anything takes between the server and a GM's tab, one way. */
  gmLatency: number;
  read: (world: World) => State;
  isReceipted: (world: World, id: string) => boolean;
  save: (world: World, step: Step<unknown>, night: string) => World;
  takeUp: (world: World, opening: Opening) => World;
  duplicate: (world: World, actor: string, id: string) => World;
}

export interface Cause {
  kind: "step" | "switch" | "card" | "byHand";
  /** The command that takes effect with this write. */
  id?: string;
  step?: Step<unknown>;
}

export interface Write extends Cause {
  at: number;
  before: World;
  after: World;
}

/** A tab, as the server sees it. */
interface Client {
  user: Sender;
  learnActiveGM: (id: string | undefined) => void;
  learnWorld: (world: World) => void;
  hear: (packet: Packet, from: Sender) => void;
}

/** Saves writes in the order that they arrive, and passes packets on as badly as it is allowed to. */
export class Server<Tab extends Client = Client> {
  readonly tabs = new Set<Tab>();
  readonly writes: Write[] = [];
  /** The steps whose consequences have been seen to. */
  readonly shown = new Set<string>();
  readonly errors: unknown[] = [];
  /** How often each thing happened. */
  readonly counts: Record<string, number> = {};
  /** No more faults are made. */
  calm = false;

  constructor(
    public world: World,
    readonly clock: Clock,
    readonly chance: Chance,
    readonly conditions: Conditions,
  ) {}

  get activeGM(): string | undefined {
    return [GAMEMASTER, ASSISTANT].find((gm) => [...this.tabs].some(({ user }) => user === gm))?.id;
  }

  count(name: string): void {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  strikes(fault: string, probability: number): boolean {
    const struck = !this.calm && this.chance.happens(probability);
    if (struck) this.count(fault);
    return struck;
  }

  /** A second tab of one user comes and goes unannounced. */
  setConnected(tab: Tab, connected: boolean): void {
    const before = this.activeGM;
    if (connected) this.tabs.add(tab);
    else this.tabs.delete(tab);
    if (this.activeGM !== before) for (const each of this.tabs) each.learnActiveGM(this.activeGM);
  }

  write(cause: Cause, edit: (world: World) => World): void {
    const before = this.world;
    this.world = edit(before);
    this.writes.push({ ...cause, at: this.clock.now, before, after: this.world });
    for (const tab of this.tabs) tab.learnWorld(this.world);
  }

  relay(from: Tab, packet: Packet): void {
    const deliver = (): void => {
      for (const tab of this.tabs) if (tab !== from) tab.hear(packet, from.user);
    };
    const deliverLate = (): void => {
      this.clock.after(this.chance.below(LONGEST_DELAY_MS), deliver);
    };
    if (packet.kind !== "command" && packet.kind !== "reply") deliver();
    else if (!this.strikes("packets dropped", DROPPED)) {
      if (this.strikes("packets repeated", REPEATED)) deliverLate();
      if (this.strikes("packets delayed", DELAYED)) deliverLate();
      else deliver();
    }
  }
}
