import type { Details } from "../../rules/shared/rules.ts";

/** Why a file or a request is refused. Its words are `SCREAM.Scenarios.Problem.<reason>`. */
export class Problem extends Error {
  readonly reason: string;
  readonly details: Details;

  constructor(reason: string, details: Details = {}) {
    super(`${reason} ${JSON.stringify(details)}`);
    this.reason = reason;
    this.details = details;
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A line of a summary. Its words are `SCREAM.Scenarios.<Section>.<key>`, in plural forms. */
export interface Tally {
  key: string;
  count: number;
}
