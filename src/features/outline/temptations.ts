// The latest temptation that a character has been offered. It is only an offer, so each client keeps its own refusals.
import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { currentGame, readLog } from "../../night/current.ts";
import type { NightEvent, Viewer } from "../../night/game.ts";
import { latestFilm } from "../../night/story.ts";
import { standingSteps } from "../../referee/steps.ts";
import { isAt } from "../../rules/outline/beats.ts";
import { outlineOf, type BeatEvent } from "../../rules/outline/events.ts";
import { whereIs } from "../../rules/scene/whereabouts.ts";
import type { Role } from "../../rules/shared/cast.ts";
import { labelled, plainButton, type Notice } from "../../ui/buttons.ts";

const declined = new Set<string>();

export function declineTemptation({ offer }: { offer: string }): void {
  declined.add(offer);
  requestRedraw();
}

/** It stands until they give in, decline or leave the room. */
export function temptationOf(viewer: Viewer, role: Role): Notice[] {
  const { state } = viewer;
  const steps = standingSteps(latestFilm(readLog()));
  const isTheirs = (event: NightEvent): event is BeatEvent =>
    event.type === "beat" && event.beat === "temptation" && event.actors.includes(role.id);
  const step = steps.findLast(({ events }) => events.some(isTheirs));
  const event = step?.events.find(isTheirs);
  if (!step || !event) return [];
  const [offer, location] = [
    step.id + role.id,
    outlineOf(state).locations.find(({ id }) => id === event.location),
  ];
  if (declined.has(offer) || !location || !isAt(state, location, whereIs(state, role))) return [];
  const since = steps.slice(steps.indexOf(step)).flatMap(({ events }) => events);
  const giveIn = currentGame().outlineTerms().giveIn?.(viewer, role, location.reward, since);
  const decline = plainButton(labelled("notNow", undefined, "temptation"), {
    type: "declineTemptation",
    offer,
  });
  return giveIn
    ? [{ title: t("Outline.kicker.temptation"), text: event.text, buttons: [giveIn, decline] }]
    : [];
}
