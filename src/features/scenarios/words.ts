import { logError } from "../../foundry/system.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { causeOf, Problem, type Tally } from "../../content/files/problem.ts";

export interface Failed {
  ok: false;
  reason: string;
  message: string;
}

/** One message for whatever was thrown. Anything but a Problem is a surprise, and is logged too. */
export function failure(error: unknown): Failed {
  if (!(error instanceof Problem)) logError(error);
  const { reason, details } =
    error instanceof Problem ? error : new Problem("unexpected", { cause: causeOf(error) });
  return { ok: false, reason, message: t(`Scenarios.Problem.${reason}`, details) };
}

export function tallyText(section: string, { key, count }: Tally): string {
  return plural(`Scenarios.${section}.${key}`, count);
}

/** The size of a task and how much of it is done, for the `status` template. */
export interface Progress {
  label: string;
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;
