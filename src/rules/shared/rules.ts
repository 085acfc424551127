import * as v from "valibot";
import type { KeyOf, Words } from "./words.ts";

/** Who sent a command, as the server knows them. */
export interface Sender {
  id: string;
  isGM: boolean;
}

export type Details = Record<string, string | number>;

/** Public and stable. Each names a line of `SCREAM.Refusal`, which a refusal's `details` fill in. */
export type Reason = KeyOf<Words["Refusal"]>;

export interface Refusal {
  ok: false;
  reason: Reason;
  details: Details;
}

export type Decision<State, Event> = { ok: true; state: State; events: Event[] } | Refusal;

/** Every value that a command may write, by document and then by field. */
export type Facts = Record<string, Record<string, unknown>>;

export interface Rules<State, Event> {
  commandTypes: readonly string[];
  decide(state: State, command: unknown, sender: Sender): Decision<State, Event>;
  facts(state: State): Facts;
}

/** Shaped like a Foundry id, because a command's id also names its chat card. */
export const CommandId = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

/** What every command has, whichever game it is for. An undo may name the `step` that it means. */
const Envelope = v.object({ id: CommandId, type: v.string(), step: v.nullish(v.string()) });

export function openEnvelope(command: unknown): v.InferOutput<typeof Envelope> {
  return parse(Envelope, command);
}

export function refusal(reason: Reason, details: Details = {}): Refusal {
  return { ok: false, reason, details };
}

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

/** Abandons the rule in progress; `attempt` turns it back into a value. */
export function refuse(reason: Reason, details: Details = {}): never {
  throw new Refused(refusal(reason, details));
}

export function attempt<T>(rule: () => T): T | Refusal {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}

/** Why a check refuses, or null if it passes. */
export function objection(check: () => unknown): Refusal | null {
  return attempt(() => {
    check();
    return null;
  });
}

export function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "type";
  if (issue.type === "max_length") refuse("tooLong", { field, limit: Number(issue.requirement) });
  if (issue.input === undefined) refuse("missing", { field });
  return refuse("malformed", { field, value: issue.received.slice(0, 40) });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Ids come from outside, so `constructor` and its kin must not be found. */
export function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Equality of JSON values, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, (b as Record<string, unknown>)[key]))
  );
}

/** The Night's key in `Facts`; every other key is an actor's id. */
export const NIGHT_FACTS = "night";

/** An empty audience is everyone. */
export function isShownTo({ audience }: { audience: string[] }, user: string): boolean {
  return audience.length === 0 || audience.includes(user);
}
