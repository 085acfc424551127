// The log on a Night's sheet.
import { eventHandler, linesOf } from "../../night/events.ts";
import type { NightEvent } from "../../night/game.ts";
import { latestFilm } from "../../night/story.ts";
import { standingSteps, type Step } from "../../referee/steps.ts";
import type { Button } from "../../ui/buttons.ts";

interface LogEntry {
  undone: boolean;
  dark: boolean;
  lines: string[];
}

export interface LogView {
  entries: LogEntry[];
  undo: Button | false;
  /** Whether the story has ended. */
  over?: boolean;
}

/** The latest film's steps, oldest first. */
export function logEntries(story: Step<NightEvent>[]): LogEntry[] {
  const standing = new Set(standingSteps(story));
  return latestFilm(story)
    .filter(({ undoes }) => undoes === null)
    .map((step) => ({
      undone: !standing.has(step),
      dark: step.events.some((event) => eventHandler(event).dark),
      lines: linesOf(step),
    }))
    .filter(({ lines }) => lines.length > 0);
}
