import {
  attempt,
  openEnvelope,
  refusal,
  type Refusal,
  type Rules,
  type Sender,
} from "../rules/shared/rules.ts";
import { changesBetween, inverseOf, stepToUndo, type Step } from "./steps.ts";

export type Outcome = { ok: true; id: string } | Refusal;

/** Whether this tab is still the referee that a command was given to. */
export type Mandate = () => boolean;

export interface Storage<State, Event> {
  read(): State;
  /** Oldest first. */
  log(): readonly Step<Event>[];
  hasReceipt(id: string): boolean;
  /** Saves the step's changes, its log entry and its receipt as one write, or none of them. */
  commit(step: Step<Event>): Promise<void>;
  /** Brings all that follows from the saved state up to date. Safe to repeat. */
  followUp(): Promise<void>;
}

/** Carries out one command at a time, each at most once. */
export class Referee<State, Event> {
  #queue: Promise<unknown> = Promise.resolve();
  #mandate: Mandate = () => true;

  constructor(
    private readonly rules: Pick<Rules<State, Event>, "decide" | "facts">,
    private readonly storage: Storage<State, Event>,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Runs `work` once everything asked for earlier has finished. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** A command's turn. The lead can pass to another tab while it waits, or while its dice are rolling. */
  serve(mandate: Mandate, work: () => Promise<Outcome>): Promise<Outcome> {
    return this.inTurn(async () => {
      this.#mandate = mandate;
      return mandate() ? work() : refusal("notSaved");
    });
  }

  /** What a command would do now, without doing it. */
  preview(command: unknown, sender: Sender): Step<Event> | Refusal {
    return attempt(() => {
      const { id, type, step } = openEnvelope(command);
      const state = this.storage.read();
      const before = this.rules.facts(state);
      const log = this.storage.log();
      const heading = { id, number: (log.at(-1)?.number ?? 0) + 1, sender: sender.id };

      if (type === "undo") {
        const last = stepToUndo(log, sender, step);
        return { ...heading, changes: inverseOf(last, before), events: last.events, undoes: last.id };
      }
      const decision = this.rules.decide(state, command, sender);
      if (!decision.ok) return decision;
      const changes = changesBetween(before, this.rules.facts(decision.state));
      return { ...heading, changes, events: decision.events, undoes: null };
    });
  }

  /** Call within `serve`. */
  async carryOut(command: unknown, sender: Sender): Promise<Outcome> {
    const envelope = attempt(() => openEnvelope(command));
    if ("reason" in envelope) return envelope;
    if (this.storage.hasReceipt(envelope.id)) return { ok: true, id: envelope.id };
    const step = this.preview(command, sender);
    if ("reason" in step) return step;
    if (!this.#mandate()) return refusal("notSaved");

    await this.storage.commit(step).catch(this.report);
    // Only the receipt proves the write: a veto is silent, and an error can follow a save.
    if (!this.storage.hasReceipt(step.id)) return refusal("notSaved");
    // After a hand-over they are the next referee's to finish.
    if (this.#mandate()) await this.storage.followUp().catch(this.report);
    return { ok: true, id: step.id };
  }
}
