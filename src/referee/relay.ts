import { refusal, type Sender } from "../rules/shared/rules.ts";
import { Election, type Ballot } from "./election.ts";
import type { Mandate, Outcome } from "./referee.ts";
import { RECEIPTS_KEPT } from "./steps.ts";

const RETRY_MS = 2000;
const ATTEMPTS = 7;
const CATCH_UP_MS = 25;

export interface Envelope {
  id: string;
}

export type Packet =
  | { kind: "command"; command: Envelope | undefined; term: string; attempt: number }
  | { kind: "reply"; id: string; term: string; outcome: Outcome }
  | ({ kind: "ballot" } & Ballot)
  | { kind: "hello" }
  | { kind: "signal"; name: string };

/** One tab's connection and clock. */
export interface Connection {
  tab: string;
  me(): Sender;
  /** The id of the connected GM who should referee. */
  activeGM(): string | undefined;
  /** To every other tab. */
  emit(packet: Packet): void;
  delay(milliseconds: number): Promise<void>;
  report(error: unknown): void;
}

export interface Recipient {
  serve(command: unknown, sender: Sender, mandate: Mandate): Promise<Outcome>;
  /** Whether this client's copy of the world holds the command's receipt. */
  hasReceipt(id: string): boolean;
  onElected(): void;
}

/** A command's latest attempt. It ends with an outcome, or with none when another referee takes over. */
interface Attempt {
  term: string;
  end(outcome?: Outcome): void;
}

/**
 * Carries commands to the one GM tab that referees, and their outcomes back. A refusal leaves no receipt, so
 * a command names the referee's term: a late copy of one that was refused then means nothing to the next.
 */
export class Relay {
  readonly #attempts = new Map<string, Attempt>();
  /** A retry gets this term's first answer, so that a refused command cannot succeed later, unannounced. */
  readonly #answered = new Map<string, Promise<Outcome>>();
  readonly #election: Election;
  #term = "";

  constructor(
    private readonly connection: Connection,
    private readonly recipient: Recipient,
  ) {
    this.#election = new Election({
      tab: connection.tab,
      eligible: () => connection.activeGM() === connection.me().id,
      broadcast: (ballot) => {
        connection.emit({ kind: "ballot", ...ballot });
      },
      delay: (milliseconds) => connection.delay(milliseconds),
      onElected: (term) => {
        this.#answered.clear();
        recipient.onElected();
        this.#follow(term);
      },
    });
  }

  get isReferee(): boolean {
    return this.#election.leading;
  }

  /** Call once packets reach `receive`. */
  open(): void {
    this.connection.emit({ kind: "hello" });
    this.review();
  }

  /** Call when the active GM may have changed. */
  review(): void {
    this.#election.review();
  }

  close(): void {
    this.#election.resign();
  }

  /** Resolves once this client shows the change, or with the reason that there was none. */
  async send(command: Envelope): Promise<Outcome> {
    const { id } = command;
    for (let attempt = 0; attempt < ATTEMPTS && this.connection.activeGM(); attempt++) {
      if (attempt > 0) this.review();
      const outcome = await (this.isReferee
        ? this.#answer(command, this.connection.me(), this.#term)
        : this.#ask(command, attempt));
      if (outcome?.ok && outcome.id === id) await this.#catchUp(id);
      if (outcome) return outcome;
    }
    if (this.recipient.hasReceipt(id)) return { ok: true, id };
    return refusal(this.connection.activeGM() ? "noAnswer" : "noReferee");
  }

  async receive(packet: Packet, sender: Sender): Promise<void> {
    if (packet.kind === "hello") this.#election.proclaim();
    else if (packet.kind === "ballot" && sender.isGM) {
      if (sender.id === this.connection.me().id) this.#election.hear(packet);
      if (packet.vote === "lead" && !this.isReferee) this.#follow(packet.term);
    } else if (packet.kind === "reply" && sender.isGM) {
      const attempt = this.#attempts.get(packet.id);
      // An earlier referee's refusal is not final, because this one has been asked since.
      if (attempt && (packet.outcome.ok || packet.term === attempt.term)) attempt.end(packet.outcome);
    } else if (packet.kind === "command" && typeof packet.command?.id === "string") {
      const { command, term } = packet;
      // A retried command suggests that the leading tab has gone without a word.
      if (packet.attempt > 0) this.review();
      if (!this.#election.holds(term)) {
        this.#election.proclaim();
        return;
      }
      const outcome = await this.#answer(command, sender, term);
      if (outcome) this.connection.emit({ kind: "reply", id: command.id, term, outcome });
    }
  }

  #follow(term: string): void {
    this.#term = term;
    for (const attempt of this.#attempts.values()) if (attempt.term !== term) attempt.end();
  }

  async #ask(command: Envelope, attempt: number): Promise<Outcome | undefined> {
    const term = this.#term;
    const outcome = await new Promise<Outcome | undefined>((end) => {
      this.#attempts.set(command.id, { term, end });
      this.connection.emit({ kind: "command", command, term, attempt });
      void this.connection.delay(RETRY_MS).then(() => {
        end(undefined);
      });
    });
    this.#attempts.delete(command.id);
    return outcome;
  }

  async #catchUp(id: string): Promise<void> {
    for (let waited = 0; waited < RETRY_MS && !this.recipient.hasReceipt(id); waited += CATCH_UP_MS) {
      await this.connection.delay(CATCH_UP_MS);
    }
  }

  /** A tab that has lost the lead refuses nothing: the command is then the next referee's to answer. */
  async #answer(command: Envelope, sender: Sender, term: string): Promise<Outcome | undefined> {
    const mandate = (): boolean => this.#election.holds(term);
    const key = `${sender.id}.${command.id}`;
    const answer =
      this.#answered.get(key) ??
      this.recipient.serve(command, sender, mandate).catch((error: unknown) => {
        this.connection.report(error);
        return refusal("notSaved");
      });
    this.#answered.set(key, answer);
    const [oldest] = this.#answered.keys();
    if (oldest && this.#answered.size > RECEIPTS_KEPT) this.#answered.delete(oldest);
    const outcome = await answer;
    return outcome.ok || mandate() ? outcome : undefined;
  }
}
