// What follows from a step, through the handlers that the games and features have for its events.
import { t } from "../foundry/i18n.ts";
import { logError } from "../foundry/system.ts";
import { lastUndoable, type Step } from "../referee/steps.ts";
import { labelled, type Button } from "../ui/buttons.ts";
import { stopSounds } from "../ui/sounds.ts";
import { readLog } from "./current.ts";
import type { EventHandler, NightEvent } from "./game.ts";
import { entryOf } from "./registry.ts";
import { currentViewer } from "./viewer.ts";

type NightStep = Step<NightEvent>;

const NOTE: EventHandler<Extract<NightEvent, { type: "note" }>> = {
  describe: ({ note, name }) => t(`Log.${note}`, { name: name || t("TheGM") }),
};

export function eventHandler(event: NightEvent): EventHandler<NightEvent> {
  const name = event.type === "note" ? event.note : event.type;
  return { ...NOTE, ...entryOf<Partial<EventHandler<NightEvent>>>(({ events }) => events, name) };
}

/** The step in words, as far as this user may know it. */
export function linesOf({ events }: NightStep): string[] {
  const known = events.filter((event) => eventHandler(event).isKnown?.(event) ?? true);
  const lines = known.map((event) => eventHandler(event).describe(event));
  return lines.length === 0 && game.user.isGM ? [t("Log.hidden")] : lines;
}

export function undoButton(described = false): Button {
  const last = lastUndoable(readLog());
  const note = described && last ? (linesOf(last)[0] ?? "") : "";
  return currentViewer().button({ ...labelled("undo", "undo"), note }, { type: "undo", step: last?.id });
}

/** For the referee. One event that fails does not keep the others from being shown. */
export async function showStep(step: NightStep): Promise<void> {
  for (const event of step.events) await eventHandler(event).show?.(event, step).catch(logError);
}

/** Calls `listener` on this client for each step that arrives from now on. */
export function onStep(listener: (step: NightStep) => void): void {
  let latest = readLog().at(-1)?.id;
  Hooks.on("updateActor", ({ type }) => {
    const step = type === "night" ? readLog().at(-1) : undefined;
    if (!step || step.id === latest) return;
    latest = step.id;
    listener(step);
  });
}

export function announceStep({ events, undoes }: NightStep): void {
  if (undoes) {
    stopSounds();
    Hooks.callAll("scream.undo", { id: undoes });
    return;
  }
  // A copy, because other people's hooks are handed the events.
  for (const event of structuredClone(events)) eventHandler(event).announce?.(event);
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.undo": (undone: { id: string }) => void;
    }
  }
}
