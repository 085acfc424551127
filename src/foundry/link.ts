import { Election, type Ballot } from "../referee/election.ts";
import type { Outcome } from "../referee/referee.ts";
import { RECEIPTS_KEPT } from "../referee/steps.ts";
import { refusal, type Sender } from "../rules/game.ts";
import { delay, inBackground, logError, SYSTEM_ID } from "./system.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;
const ELECTION_MS = 600;
const RETRY_MS = 2000;
const ATTEMPTS = 6;
const CATCH_UP_MS = 25;

interface Envelope {
  id: string;
}

type Packet =
  | { kind: "command"; command: Envelope | undefined; attempt: number }
  | { kind: "reply"; id: string; outcome: Outcome }
  | ({ kind: "ballot" } & Ballot)
  | { kind: "signal" };

export interface Desk {
  serve(command: unknown, sender: Sender): Promise<Outcome>;
  /** Whether this client's copy of the world holds the command's receipt. */
  hasReceipt(id: string): boolean;
  onElected(): void;
}

export function me(): Sender {
  return { id: game.user.id, isGM: game.user.isGM };
}

export function hasReferee(): boolean {
  return game.users.activeGM !== null;
}

function emit(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
}

/** Carries commands to the one GM tab that referees, and their outcomes back. */
export class Link {
  readonly #awaited = new Map<string, (outcome: Outcome) => void>();
  /** A retry gets the first answer, so that a refused command cannot succeed later, unannounced. */
  readonly #answered = new Map<string, Promise<Outcome>>();
  readonly #election = new Election({
    tab: foundry.utils.randomID(),
    eligible: () => game.user.isActiveGM,
    broadcast: (ballot) => {
      emit({ kind: "ballot", ...ballot });
    },
    pause: () => delay(ELECTION_MS),
    onElected: () => {
      this.desk.onElected();
    },
  });

  constructor(private readonly desk: Desk) {}

  get isReferee(): boolean {
    return this.#election.leading;
  }

  /** Call at `ready`. */
  open(): void {
    game.socket.on(CHANNEL, (packet: Packet | null, senderId: string | undefined) => {
      // The server appends the sender. Nothing inside the packet is believed about who sent it.
      const user = game.users.get(senderId ?? "");
      if (user && packet) inBackground(this.#receive(packet, { id: user.id, isGM: user.isGM }));
    });
    const review = (): void => {
      this.#election.review();
    };
    Hooks.on("userConnected", review);
    Hooks.on("updateUser", (_user, changes) => {
      if ("role" in changes) review();
    });
    window.addEventListener("pagehide", () => {
      this.#election.resign();
    });
    review();
  }

  /** Resolves once this client shows the change, or with the reason that there was none. */
  async send(command: Envelope): Promise<Outcome> {
    const { id } = command;
    const reply = new Promise<Outcome>((resolve) => this.#awaited.set(id, resolve));
    try {
      for (let attempt = 0; attempt < ATTEMPTS && hasReferee(); attempt++) {
        if (await this.#leads(attempt)) return await this.#answer(command, me());
        emit({ kind: "command", command, attempt });
        const outcome = await Promise.race([reply, delay(RETRY_MS)]);
        if (outcome?.ok && outcome.id === id) await this.#catchUp(id);
        if (outcome) return outcome;
      }
    } finally {
      this.#awaited.delete(id);
    }
    if (this.desk.hasReceipt(id)) return { ok: true, id };
    return refusal(hasReferee() ? "noAnswer" : "noReferee");
  }

  async #catchUp(id: string): Promise<void> {
    for (let waited = 0; waited < RETRY_MS && !this.desk.hasReceipt(id); waited += CATCH_UP_MS) {
      await delay(CATCH_UP_MS);
    }
  }

  /** A retried command suggests that the leading tab has gone without a word. */
  async #leads(attempt: number): Promise<boolean> {
    if (attempt > 0) this.#election.review();
    await this.#election.decided();
    return this.isReferee;
  }

  #answer(command: Envelope, sender: Sender): Promise<Outcome> {
    const key = `${sender.id}.${command.id}`;
    const answer =
      this.#answered.get(key) ??
      this.desk.serve(command, sender).catch((error: unknown) => {
        logError(error);
        return refusal("notSaved");
      });
    this.#answered.set(key, answer);
    const [oldest] = this.#answered.keys();
    if (oldest && this.#answered.size > RECEIPTS_KEPT) this.#answered.delete(oldest);
    return answer;
  }

  async #receive(packet: Packet, sender: Sender): Promise<void> {
    if (packet.kind === "ballot") {
      if (sender.id === game.user.id) this.#election.hear(packet);
    } else if (packet.kind === "reply") {
      if (sender.isGM) this.#awaited.get(packet.id)?.(packet.outcome);
    } else if (packet.kind === "command" && typeof packet.command?.id === "string") {
      if (!(await this.#leads(packet.attempt))) return;
      emit({ kind: "reply", id: packet.command.id, outcome: await this.#answer(packet.command, sender) });
    }
  }
}
