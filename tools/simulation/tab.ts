import { hasReceipt, stepsOf } from "../../src/referee/stored-log.ts";
import { Relay, type Connection, type Packet } from "../../src/referee/relay.ts";
import { Referee } from "../../src/referee/referee.ts";
import type { Step } from "../../src/referee/steps.ts";
import type { Sender } from "../../src/rules/shared/rules.ts";
import { screamRules } from "../../src/rules/scream/decide.ts";
import type { ScreamEvent } from "../../src/rules/scream/events.ts";
import { pipe } from "./clock.ts";
import type { Server } from "./server.ts";
import type { World } from "./world.ts";

export const PLAYER_LATENCY_MS = 1500;
const DICE_MS = 2500;
const LOST = 0.05;

/** A browser tab, running the link, the election, the referee and the rules that ship. */
export class Tab {
  readonly relay: Relay;
  world: World;
  closed = false;
  #activeGM: string | undefined;
  readonly #up: (task: () => void) => void;
  readonly #down: (task: () => void) => void;

  constructor(
    readonly user: Sender,
    private readonly server: Server,
  ) {
    const { clock, chance, conditions } = server;
    const slowest = (user.isGM ? conditions.gmLatency : PLAYER_LATENCY_MS) * chance.pick([0.1, 1]);
    this.#up = this.#whileOpen(
      pipe(clock, () => chance.below(slowest)),
      "sending",
    );
    this.#down = this.#whileOpen(
      pipe(clock, () => chance.below(slowest)),
      "arriving",
    );
    this.relay = this.#connect();
    this.world = server.world;
    server.setConnected(this, true);
    this.learnActiveGM(server.activeGM);
    this.#down(() => {
      this.relay.open();
    });
  }

  hasReceipt(id: string): boolean {
    return hasReceipt(this.world.storedLog, id);
  }

  learnActiveGM(id: string | undefined): void {
    this.#down(() => {
      this.#activeGM = id;
      this.relay.review();
    });
  }

  learnWorld(world: World): void {
    this.#down(() => (this.world = world));
  }

  hear(packet: Packet, sender: Sender): void {
    this.#down(() => void this.relay.receive(packet, sender).catch(this.#report));
  }

  /** Half of all tabs go without a word. What they have sent still arrives. */
  close(): void {
    if (this.server.chance.happens(0.5)) this.relay.close();
    this.#up(() => {
      this.server.setConnected(this, false);
    });
    this.closed = true;
  }

  readonly #report = (error: unknown): void => {
    this.server.errors.push(error);
  };

  #whileOpen(carry: (task: () => void) => void, moment: "sending" | "arriving"): (task: () => void) => void {
    return (task) => {
      if (this.closed) return;
      carry(() => {
        if (moment === "sending" || !this.closed) task();
      });
    };
  }

  #delay(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.server.clock.after(milliseconds, () => {
        if (!this.closed) resolve();
      });
    });
  }

  /** Never settles if the tab closes. */
  #request(perform: () => void): Promise<void> {
    return new Promise((resolve) => {
      this.#up(() => {
        perform();
        this.#down(resolve);
      });
    });
  }

  async #commit(step: Step<ScreamEvent>): Promise<void> {
    const { server } = this;
    if (server.strikes("writes vetoed", 0.02)) return;
    if (server.strikes("referees lost before a write", LOST)) this.close();
    const saved = this.#request(() => {
      server.write(step);
    });
    if (!this.closed && server.strikes("referees lost after a write", LOST)) this.close();
    await saved;
  }

  async #followUp(): Promise<void> {
    const step = stepsOf(this.world.storedLog).at(-1);
    if (step) await this.#request(() => this.server.shown.add(step.id));
  }

  #connect(): Relay {
    const { server } = this;
    const storage = {
      read: () => this.world.state,
      log: () => stepsOf<ScreamEvent>(this.world.storedLog),
      hasReceipt: (id: string) => this.hasReceipt(id),
      commit: (step: Step<ScreamEvent>) => this.#commit(step),
      followUp: () => this.#followUp(),
    };
    const referee = new Referee(screamRules, storage, this.#report);
    const connection: Connection = {
      tab: String(server.chance.fraction()),
      me: () => this.user,
      activeGM: () => this.#activeGM,
      emit: (packet) => {
        this.#up(() => {
          server.relay(this, packet);
        });
      },
      delay: (milliseconds) => this.#delay(milliseconds),
      report: this.#report,
    };
    return new Relay(connection, {
      serve: (command, sender, mandate) =>
        referee.serve(mandate, async () => {
          // As when the referee throws dice, and waits for them to land.
          if (server.strikes("slow turns", 0.1)) await this.#delay(server.chance.below(DICE_MS));
          return referee.carryOut(command, sender);
        }),
      hasReceipt: storage.hasReceipt,
      onElected: () => {
        server.count("elections");
        referee.inTurn(storage.followUp).catch(this.#report);
      },
    });
  }
}
