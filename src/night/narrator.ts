// Says each step aloud to a screen reader, in the words of the log.
import type { Step } from "../referee/steps.ts";
import type { NightEvent } from "../rules/games.ts";

/** Enough to outlast a burst of steps that the reader has yet to speak. */
const LINES_KEPT = 5;

const region = Object.assign(document.createElement("div"), { className: "sth-spoken", role: "log" });

export function mountNarrator(): void {
  document.body.append(region);
}

export async function narrate(step: Step<NightEvent>): Promise<void> {
  const { spokenLine } = await import("./log.ts");
  const textContent = spokenLine(step);
  if (textContent) region.append(Object.assign(document.createElement("p"), { textContent }));
  if (region.children.length > LINES_KEPT) region.firstElementChild?.remove();
}
