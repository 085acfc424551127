// The game's events in the screenplay, which has no numbers and no Move's name.
import { sentences, t } from "../../foundry/i18n.ts";
import type { ScriptLine } from "../../night/game.ts";
import { action, speech } from "../../night/screenplay.ts";
import type { HopeEvent, MoveEvent } from "../../rules/scream/events.ts";
import { describeVictims } from "./describe.ts";
import { moveSign } from "./names.ts";

export function hopeScript({ name, trigger, move }: HopeEvent): ScriptLine[] {
  if (trigger === "beRightBack" || trigger === "whosThere")
    return speech(name, t(`Script.trigger.${trigger}`));
  if (trigger) return action(t(`Script.trigger.${trigger}`, { name }));
  return move === "notToday" || move === "resilient" ? action(t(`Script.${move}`, { name })) : [];
}

export function moveScript(event: MoveEvent): ScriptLine[] {
  if (event.players) return [];
  const { narration, move, outcome, victims } = event;
  const harm =
    outcome === "wounds" ? victims.map(({ name }) => t("Script.hurt", { name })) : describeVictims(event);
  return action(sentences(narration || moveSign(move), ...harm));
}
