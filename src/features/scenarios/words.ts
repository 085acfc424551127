import { Problem, type ProblemReason } from "../../content/files/problem.ts";
import { SHARED_KINDS, type Entry } from "../../content/scenario/scenario.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { logError } from "../../foundry/system.ts";
import { messageOf } from "../../rules/shared/rules.ts";

export interface Failed {
  ok: false;
  reason: ProblemReason;
  message: string;
}

/** One message for whatever was thrown. Anything but a Problem is a surprise, and is logged too. */
export function failure(error: unknown): Failed {
  if (!(error instanceof Problem)) logError(error);
  const { reason, details } =
    error instanceof Problem ? error : new Problem("unexpected", { cause: messageOf(error) });
  return { ok: false, reason, message: t(`Scenarios.Problem.${reason}`, details) };
}

/** "2 scenes · 7 actors" */
export function contentsText(entries: Entry[]): string {
  return SHARED_KINDS.flatMap((kind) => {
    const count = entries.filter((entry) => entry.kind === kind).length;
    return count > 0 ? plural(`Scenarios.Count.${kind}`, count) : [];
  }).join(" · ");
}

/** The size of a task and how much of it is done, for the `status` template. */
export interface Progress {
  label: string;
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;

export interface StatusView {
  progress: Progress | null;
  error: { title: string; text: string } | null;
}
