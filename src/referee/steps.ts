import { requireGM } from "../rules/shared/cast.ts";
import { isSame, own, refuse, type Facts, type Sender } from "../rules/shared/rules.ts";

export const LOG_LENGTH = 50;
export const RECEIPTS_KEPT = 500;

export interface Change {
  document: string;
  field: string;
  before: unknown;
  after: unknown;
}

/** One command as it was carried out. An undo repeats the events of the step that it takes back. */
export interface Step<Event> {
  id: string;
  number: number;
  sender: string;
  changes: Change[];
  events: Event[];
  undoes: string | null;
  /** The room in which it happened, for the screenplay. */
  place?: string;
  /** If that room has no name of its own: a language key and a number, from which each reader makes one. */
  unnamed?: [key: string, number: number];
}

/** A fact that is not there counts as null. */
export function changesBetween(before: Facts, after: Facts): Change[] {
  return Object.entries(after).flatMap(([document, fields]) =>
    Object.keys({ ...before[document], ...fields })
      .map((field) => ({
        document,
        field,
        before: before[document]?.[field] ?? null,
        after: fields[field] ?? null,
      }))
      .filter((change) => !isSame(change.before, change.after)),
  );
}

/** The steps that are neither an undo nor undone. */
export function standingSteps<Event>(log: readonly Step<Event>[]): Step<Event>[] {
  const undone = new Set(log.map((step) => step.undoes));
  return log.filter((step) => step.undoes === null && !undone.has(step.id));
}

/** `log` runs oldest first. */
export function lastUndoable<Event>(log: readonly Step<Event>[]): Step<Event> | undefined {
  return standingSteps(log).at(-1);
}

/** `named` is the step that the sender was looking at, if they say. */
export function stepToUndo<Event>(
  log: readonly Step<Event>[],
  sender: Sender,
  named?: string | null,
): Step<Event> {
  requireGM(sender);
  const last = lastUndoable(log) ?? refuse("nothingToUndo");
  return (named ?? last.id) === last.id ? last : refuse("stale");
}

export function inverseOf(step: Step<unknown>, now: Facts): Change[] {
  return step.changes.map(({ document, field, before, after }) => {
    if (!isSame(own(now, document)?.[field] ?? null, after)) refuse("changedSince");
    return { document, field, before: after, after: before };
  });
}
