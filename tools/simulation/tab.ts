import { stepsOf } from "../../src/referee/stored-log.ts";
import { Relay, type Connection, type Packet } from "../../src/referee/relay.ts";
import { Referee, type Mandate, type Outcome } from "../../src/referee/referee.ts";
import type { Step } from "../../src/referee/steps.ts";
import type { NightState } from "../../src/rules/shared/games.ts";
import { refusal, type Sender } from "../../src/rules/shared/rules.ts";
import { pipe } from "./clock.ts";
import { putAside, type Opening } from "./edits.ts";
import type { Cause, Server } from "./server.ts";
import { castIn, currentNight, rules, type GameId, type NightEvent, type World } from "./world.ts";

export const PLAYER_LATENCY_MS = 1500;
const DICE_MS = 2500;
const LOST = 0.05;

/** A browser tab, running the link, the election, the referee and the rules that ship. */
export class Tab {
  readonly relay: Relay;
  world: World;
  closed = false;
  #activeGM: string | undefined;
  readonly #referee: Referee<NightState<GameId>, NightEvent>;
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
    const storage = {
      read: () => conditions.read(this.world),
      log: () => stepsOf<NightEvent>(currentNight(this.world)),
      hasReceipt: (id: string) => this.hasReceipt(id),
      commit: (step: Step<NightEvent>) => this.#commit(step),
      followUp: () => this.#followUp(),
    };
    this.#referee = new Referee(rules, storage, this.#report);
    this.relay = this.#connect();
    this.world = server.world;
    server.setConnected(this, true);
    this.learnActiveGM(server.activeGM);
    this.#down(() => {
      this.relay.open();
    });
  }

  hasReceipt(id: string): boolean {
    return this.server.conditions.isReceipted(this.world, id);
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

  /** Waits for the step in progress, if this tab is still the referee's by then. */
  editByHand(name: string, edit: (world: World) => World): void {
    const between = async (): Promise<void> => {
      if (!this.relay.isReferee) return;
      await this.#request(() => {
        this.server.count(name);
        this.server.write({ kind: "byHand" }, edit);
      });
    };
    this.#referee.inTurn(between).catch(this.#report);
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

  async #write(cause: Cause, edit: (world: World) => World): Promise<void> {
    const { server } = this;
    if (server.strikes("writes vetoed", 0.02)) return;
    if (server.strikes("referees lost before a write", LOST)) this.close();
    const saved = this.#request(() => {
      server.write(cause, edit);
    });
    if (!this.closed && server.strikes("referees lost after a write", LOST)) this.close();
    await saved;
  }

  #commit(step: Step<NightEvent>): Promise<void> {
    const night = currentNight(this.world).id;
    return this.#write({ kind: "step", id: step.id, step }, (world) =>
      this.server.conditions.save(world, step, night),
    );
  }

  /** Two writes, and the referee can be lost at either. */
  async #openNight({ id, night }: Omit<Opening, "number">, mandate: Mandate): Promise<Outcome> {
    if (this.hasReceipt(id)) return { ok: true, id };
    const [current, cast] = [currentNight(this.world), castIn(this.world)];
    if (current.id !== night && mandate())
      await this.#write({ kind: "switch" }, (world) => putAside(world, current.id, cast));
    const opening = { id, night, number: current.number + 1 };
    if (mandate())
      await this.#write({ kind: "switch", id }, (world) => this.server.conditions.takeUp(world, opening));
    return this.hasReceipt(id) ? { ok: true, id } : refusal("notSaved");
  }

  async #followUp(): Promise<void> {
    const step = stepsOf(currentNight(this.world)).at(-1);
    if (step) await this.#request(() => this.server.shown.add(step.id));
  }

  #connect(): Relay {
    const { server } = this;
    const referee = this.#referee;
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
          const sent = command as Opening & { type: string };
          return sent.type === "openNight" ? this.#openNight(sent, mandate) : referee.carryOut(sent, sender);
        }),
      hasReceipt: (id) => this.hasReceipt(id),
      onElected: () => {
        server.count("elections");
        referee.inTurn(() => this.#followUp()).catch(this.#report);
      },
    });
  }
}
