// What happened, in words: for the log, and for the cards.
import { plural, t } from "../../../foundry/i18n.ts";
import type { FilmEvent, NoteEvent } from "../../../rules/shared/film.ts";
import type { ScreamEvent, HopeEvent, MoveEvent, RollEvent } from "../../../rules/scream/events.ts";
import { isClean, totalOf } from "../../../rules/scream/roll-total.ts";
import type { SkillRoll } from "../../../rules/scream/state.ts";
import { hopeMoveName, moveName, seatName, skillName } from "./names.ts";

export function verdictOf(roll: SkillRoll): string {
  return t(isClean(roll) ? "Roll.clean" : "Roll.price");
}

export function describeEffect({ effect, skill, gear, gearName, targetName }: SkillRoll): string | null {
  if (effect === "none") return null;
  return t(`Effect.${gear ? "repair" : skill}.${effect}`, { name: targetName, gear: gearName });
}

export function describeVictims({ victims, outcome, gearName }: MoveEvent): string[] {
  return victims.map(({ name, wounds }) =>
    outcome === "wounds"
      ? plural("Outcome.wounds", wounds, { name })
      : t(`Outcome.${outcome}`, { name, gear: gearName }),
  );
}

export function hopeTitle({ move, trigger }: HopeEvent): string {
  return move ? hopeMoveName(move) : t(`Trigger.${trigger ?? ""}.name`);
}

function describeRoll({ roll, change }: RollEvent): string {
  if (change === "resolved") return describeEffect(roll) ?? "";
  const boost = roll.boosts.at(-1);
  return t(`Log.${change}`, {
    name: roll.name,
    skill: skillName(roll.skill),
    total: totalOf(roll),
    verdict: verdictOf(roll),
    payer: boost?.name ?? "",
    move: boost ? hopeMoveName(boost.move) : "",
  });
}

export function describeEvent(event: Exclude<ScreamEvent, FilmEvent | NoteEvent>): string {
  switch (event.type) {
    case "roll":
      return describeRoll(event);
    case "hope":
      return t(event.move ? "Log.spent" : "Log.earned", { name: event.name, title: hopeTitle(event) });
    case "move": {
      const played = t("Log.move", {
        seat: seatName(event.seatName),
        move: event.title || moveName(event.move),
      });
      return [played, ...describeVictims(event)].join(" ");
    }
    case "fate":
      return t(`Log.${event.kind}`, { name: event.name });
    case "offer":
      return t(`Log.offer.${event.offer.status}`, {
        name: event.offer.name,
        partner: event.offer.partnerName,
      });
    case "stage":
      return event.ended ? t("Log.ended", { move: moveName(event.ended) }) : t("Log.restored");
    case "ask":
      return t("Log.ask", {
        skill: skillName(event.skill),
        names: event.asked.map(({ name }) => name).join(", "),
      });
  }
}
