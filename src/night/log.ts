import { button, type Button } from "../ui/buttons.ts";
import { t } from "../foundry/i18n.ts";
import { describeFrights, isFrightsEvent } from "../games/frights/words.ts";
import { lastUndoable, type Step } from "../referee/steps.ts";
import { refusal } from "../rules/shared/rules.ts";
import type { NightEvent } from "../rules/games.ts";
import { describeEvent } from "../games/scream/views/describe.ts";
import { Viewer } from "../games/scream/views/viewer.ts";
import { readLog } from "./world.ts";

type Entry = Step<NightEvent>;

function mayRead(viewer: Viewer, event: NightEvent): boolean {
  if (event.type === "roll") return viewer.sees(event.roll);
  if (event.type === "round") return viewer.sees({ ...event.chase, id: event.chase.card ?? "" });
  if (event.type === "move") return viewer.knows(event);
  // A pass would tell the living that a hidden roll was low, and an ending would name a Move.
  const backstage = event.type === "stage" || (event.type === "note" && event.note === "pass");
  return !backstage || viewer.horrorSeat !== undefined;
}

function describe(event: NightEvent): string {
  if (event.type === "credits" || event.type === "sequel") return t(`Log.${event.type}`);
  if (event.type !== "note") return isFrightsEvent(event) ? describeFrights(event) : describeEvent(event);
  const condition = event.condition ? t(`Status.${event.condition}`) : "";
  return t(`Log.${event.note}`, { name: event.name || t("TheGM"), condition });
}

function linesOf(viewer: Viewer, { events }: Entry): string[] {
  const lines = events.filter((event) => mayRead(viewer, event)).map(describe);
  return lines.length === 0 && viewer.sender.isGM ? [t("Log.hidden")] : lines;
}

export function undoButton(described = false): Button {
  const last = lastUndoable(readLog());
  const note = described && last ? (linesOf(Viewer.now(), last)[0] ?? "") : "";
  const undo = { type: "undo", step: last?.id };
  return button(
    { name: "undo", label: t("Button.undo"), icon: "undo", note },
    undo,
    last ? null : refusal("nothingToUndo"),
  );
}

/** Newest first, back to where this night began. A past Night's log ends with the step that closed it. */
export function logEntries(viewer: Viewer, log: Entry[], past: boolean): object[] {
  const undone = new Set(log.map(({ undoes }) => undoes));
  const steps = log.slice(0, past ? -1 : undefined).filter(({ undoes }) => undoes === null);
  const begins = ({ id, events: [first] }: Entry): boolean =>
    !undone.has(id) && (first?.type === "sequel" || (first?.type === "note" && first.note === "night"));
  return steps
    .slice(Math.max(0, steps.findLastIndex(begins)))
    .map((step) => ({
      undone: undone.has(step.id),
      dark: step.events.some(({ type }) => ["move", "fate", "threat"].includes(type)),
      lines: linesOf(viewer, step),
    }))
    .filter(({ lines }) => lines.length > 0)
    .reverse();
}

export function spokenLine(step: Entry): string {
  const line = linesOf(Viewer.now(), step).join(" ");
  return line && step.undoes ? t("Log.undoneLine", { line }) : line;
}
