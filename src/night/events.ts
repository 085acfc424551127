// What follows from a step, through the handlers that the games and features have for its events.
import { t } from "../foundry/i18n.ts";
import { logError, optionally } from "../foundry/system.ts";
import { lastUndoable, type Step } from "../referee/steps.ts";
import { labelled, type Button } from "../ui/buttons.ts";
import { stopSounds, type Cue } from "../ui/sounds.ts";
import { currentNight, readLog } from "./current.ts";
import type { EventHandler, NightEvent } from "./game.ts";
import type { Moment } from "./moments.ts";
import { entriesOf } from "./registry.ts";
import { currentViewer } from "./viewer.ts";

type NightStep = Step<NightEvent>;

const NOTE: EventHandler<Extract<NightEvent, { type: "note" }>> = {
  describe: ({ note, name }) => t(`Log.${note}`, { name: name || t("TheGM") }),
};

function handlersOf(event: NightEvent): Partial<EventHandler<NightEvent>>[] {
  const name = event.type === "note" ? event.note : event.type;
  return entriesOf<Partial<EventHandler<NightEvent>>>(({ events }) => events, name);
}

/** The first handler that words an event does so. Every handler may show and announce it. */
export function eventHandler(event: NightEvent): EventHandler<NightEvent> {
  return handlersOf(event).reduceRight<EventHandler<NightEvent>>(
    (later, each) => ({ ...later, ...each }),
    NOTE,
  );
}

/** The step's events, as far as this user may know them. */
function knownEvents({ events }: NightStep): NightEvent[] {
  return events.filter((event) => eventHandler(event).isKnown?.(event) ?? true);
}

export function cuesOf(step: NightStep): Cue[] {
  return knownEvents(step).flatMap((event) => eventHandler(event).sound?.(event) ?? []);
}

export function momentsOf(step: NightStep): Moment[] {
  return knownEvents(step).flatMap((event) => eventHandler(event).moment?.(event) ?? []);
}

/** The step in words, as far as this user may know it. */
export function linesOf(step: NightStep): string[] {
  const lines = knownEvents(step).flatMap((event) => {
    const handler = eventHandler(event);
    const words = handler.quote?.(event);
    return [handler.describe(event), ...(words ? [t("Credits.quote", { words })] : [])].filter(Boolean);
  });
  return lines.length === 0 && game.user.isGM ? [t("Log.hidden")] : lines;
}

export function undoButton(described = false): Button {
  const last = lastUndoable(readLog());
  const note = described && last ? (linesOf(last)[0] ?? "") : "";
  return currentViewer().button({ ...labelled("undo", "undo"), note }, { type: "undo", step: last?.id });
}

/** For the referee. One event that fails does not keep the others from being shown. */
export async function showStep(step: NightStep): Promise<void> {
  for (const event of step.events) {
    for (const handler of handlersOf(event)) {
      try {
        await handler.show?.(event, step);
      } catch (error) {
        logError(error);
      }
    }
  }
}

/** Calls `listener` on this client for each step that arrives from now on. */
export function onStep(listener: (step: NightStep) => void): void {
  let [night, latest] = [currentNight(), readLog().at(-1)?.id];
  const look = ({ type }: Actor.Implementation): void => {
    if (type !== "night") return;
    const step = readLog().at(-1);
    // The last step of a night that has been taken up again is no news.
    const isNews = step && step.id !== latest && night === currentNight();
    [night, latest] = [currentNight(), step?.id];
    if (isNews) listener(step);
  };
  Hooks.on("createActor", look);
  Hooks.on("updateActor", look);
}

export function announceStep({ events, undoes }: NightStep): void {
  if (undoes) {
    stopSounds();
    Hooks.callAll("scream.undo", { id: undoes });
    return;
  }
  // A copy, because other people's hooks are handed the events.
  for (const event of structuredClone(events)) {
    for (const handler of handlersOf(event)) optionally(() => handler.announce?.(event));
  }
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.undo": (undone: { id: string }) => void;
    }
  }
}
