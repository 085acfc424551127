import type { Details } from "../../rules/shared/rules.ts";
import type { Words } from "../../rules/shared/words.ts";

type ScenarioWords = Words["Scenarios"];

export type ProblemReason = keyof ScenarioWords["Problem"];

/** Why a file or a request is refused. Its words are `SCREAM.Scenarios.Problem.<reason>`. */
export class Problem extends Error {
  readonly reason: ProblemReason;
  readonly details: Details;

  constructor(reason: ProblemReason, details: Details = {}) {
    super(`${reason} ${JSON.stringify(details)}`);
    this.reason = reason;
    this.details = details;
  }
}

/** What can be counted, by the section of the language file that words it. */
export interface TallyKeys {
  Count: keyof ScenarioWords["Count"];
  "Map.Imported": keyof ScenarioWords["Map"]["Imported"];
  "Map.LeftOut": keyof ScenarioWords["Map"]["LeftOut"];
}

/** A line of a summary. Its words are `SCREAM.Scenarios.<Section>.<key>`, in plural forms. */
export interface Tally<Section extends keyof TallyKeys = keyof TallyKeys> {
  key: TallyKeys[Section];
  count: number;
}
