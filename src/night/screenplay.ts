// A film's steps as something to read: where each scene is, what happens and what is said.
import { isKey, t } from "../foundry/i18n.ts";
import { roomsOn } from "../foundry/scene/layout.ts";
import { unnamedRoom } from "../foundry/scene/places.ts";
import { standingSteps, type Step } from "../referee/steps.ts";
import { whereIs } from "../rules/scene/whereabouts.ts";
import { namedIn } from "../rules/shared/cast.ts";
import { isSame } from "../rules/shared/rules.ts";
import { currentGame } from "./current.ts";
import { eventHandler } from "./events.ts";
import type { NightEvent, ScriptLine } from "./game.ts";
import { placeName } from "./rooms.ts";

export function action(...texts: string[]): ScriptLine[] {
  return texts.filter(Boolean).map((text) => ({ kind: "action", text }));
}

export function speech(speaker: string, text: string): ScriptLine[] {
  return text ? [{ kind: "speech", speaker, text }] : [];
}

function scriptOf({ events }: Step<NightEvent>): ScriptLine[] {
  return events.flatMap((event) => eventHandler(event).script?.(event) ?? []);
}

/** For the referee, since tokens move on. A step happens where the first character whom it names is standing. */
export function withPlace(step: Step<NightEvent>): Step<NightEvent> {
  if (step.undoes !== null || scriptOf(step).length === 0) return step;
  const state = currentGame().readState(Date.now());
  const [first] = Object.values(namedIn(state, step.events));
  const where = first && whereIs(state, first);
  if (!where) return step;
  const unnamed = unnamedRoom(roomsOn(where.scene), where.room);
  return { ...step, place: placeName(where), ...(unnamed && { unnamed }) };
}

function placeOf({ place, unnamed }: Step<NightEvent>): string | undefined {
  if (!unnamed) return place;
  const [key, number] = unnamed;
  if (!isKey(key)) return place;
  return number === 1 ? t(key) : t("Numbered", { name: t(key), number });
}

/** Without `places` it does not say where anyone is, which the living may not know while the film goes on. */
export function screenplayOf(film: Step<NightEvent>[], places: boolean): ScriptLine[] {
  let here = "";
  const lines = standingSteps(film).flatMap((step): ScriptLine[] => {
    const [script, was] = [scriptOf(step), here];
    if (script.some(({ kind }) => kind === "act")) here = "";
    else if (script.length > 0) here = placeOf(step) ?? here;
    return places && here && here !== was ? [{ kind: "place", text: here }, ...script] : script;
  });
  return lines.filter((line, index) => !isSame(line, lines[index - 1]));
}

export function scriptText({ kind, speaker = "", text }: ScriptLine): string {
  return kind === "speech" ? t("Script.says", { speaker, words: text }) : text;
}
