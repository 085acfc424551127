// What happened, in words: for the log, and for the cards.
import { andText, listText, plural, sentences, signed, t } from "../../foundry/i18n.ts";
import type { Command } from "../../night/game.ts";
import { isDying } from "../../rules/scream/characters.ts";
import type { HopeEvent, MoveEvent, RollEvent } from "../../rules/scream/events.ts";
import { ruleOf } from "../../rules/scream/moves.ts";
import { isClean, totalOf } from "../../rules/scream/roll-total.ts";
import { horrorSeats, openColumn, seatsOf } from "../../rules/scream/seats.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import type { Character, EscapeOffer, SkillRoll } from "../../rules/scream/state.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { hopeMoveName, knowsMoveNames, moveName, moveSign, seatName, skillName } from "./names.ts";
import { currentHorror } from "./state.ts";
import type { ScreamViewer } from "./types.ts";

export function verdictOf(roll: SkillRoll): string {
  return t(isClean(roll) ? "Roll.clean" : "Roll.price");
}

export function describeEffect({ effect, skill, gear, gearName, targetName }: SkillRoll): string | null {
  if (effect === "none") return null;
  return t(`Effect.${gear ? "repair" : skill === "mend" ? "mend" : "attack"}.${effect}`, {
    name: targetName,
    gear: gearName,
  });
}

export function describeVictims({
  victims,
  outcome,
  gearName,
}: Pick<MoveEvent, "victims" | "outcome" | "gearName">): string[] {
  return victims.map(({ name, wounds }) =>
    outcome === "wounds"
      ? plural("Outcome.wounds", wounds, { name })
      : t(`Outcome.${outcome}`, { name, gear: gearName }),
  );
}

export function hopeTitle({ move, trigger }: Pick<HopeEvent, "move" | "trigger">): string {
  return trigger ? t(`Trigger.${trigger}.name`) : move ? hopeMoveName(move) : "";
}

export function describeRoll({ roll, change }: RollEvent): string {
  if (change === "resolved") return describeEffect(roll) ?? "";
  const boost = roll.boosts.at(-1);
  const line = t(`Log.${change}`, {
    name: roll.name,
    skill: skillName(roll.skill),
    total: totalOf(roll),
    verdict: verdictOf(roll),
    payer: boost?.name ?? "",
    move: boost ? hopeMoveName(boost.move) : "",
  });
  return sentences(line, describeEffect(roll));
}

export function describeHope(event: HopeEvent): string {
  return t(event.move ? "Log.spent" : "Log.earned", { name: event.name, title: hopeTitle(event) });
}

/** Unless it is `named`, its narration follows in place of its name, or else its usual sign. */
export function describeMove(event: MoveEvent, named = knowsMoveNames()): string {
  const sign = event.narration ? "" : moveSign(event.move);
  const played = named
    ? t("Log.move", { seat: seatName(event.seatName), move: event.title || moveName(event.move) })
    : sign;
  const cutOff = event.group?.length ? [t("Outcome.cutOff", { names: andText(event.group) })] : [];
  return sentences(played, ...describeVictims(event), ...cutOff);
}

export function escapeeName(offer: EscapeOffer): string {
  return offer.escapee === offer.actor ? offer.name : offer.partnerName;
}

/** What could still save someone who is dying. */
export function describeDying({ killed, lastHit }: Character): string {
  if (killed) return t("Dying.killed");
  return t(
    lastHit.by === "character" ? "Dying.attacked" : lastHit.wounds === 0 ? "Dying.noHit" : "Dying.text",
  );
}

export function describeUnsettled({ state }: ScreamViewer): string | null {
  const names = castOf(state)
    .filter(isDying)
    .map(({ name }) => name);
  return names.length > 0 ? plural("Dying.unsettled", names.length, { names: andText(names) }) : null;
}

/** A standard Move's name is an instruction, which would read oddly on a gravestone. */
export function describeDeath(cause: string): string | undefined {
  const kind = ruleOf(cause).effect?.kind;
  if (kind === "wounds" || kind === "kill") return t(`Fate.${kind}`);
  const isOwnMove = currentHorror()?.items.some(({ name }) => name === cause);
  return isOwnMove && !knowsMoveNames() ? t("Fate.wounds") : undefined;
}

export function describeStrength({ skills }: Character): string | null {
  const [best] = SKILLS.filter((skill) => skills[skill] !== null).sort(
    (a, b) => (skills[b] ?? 0) - (skills[a] ?? 0),
  );
  return best ? t("Casting.best", { skill: skillName(best), modifier: signed(skills[best] ?? 0) }) : null;
}

export function describeFaring({ side, wounds, hope }: Character): string {
  if (side !== "living") return t(side === "horror" ? "Fate.death.title" : "Fate.escape.title");
  return listText([plural("Track.wounds", wounds), plural("Track.hope", hope)]);
}

export function describeSeating(viewer: ScreamViewer, command: Command<"seat">): string {
  const foreseen = viewer.foresee(command);
  const { state: after } = foreseen.ok ? foreseen : viewer;
  const [was, is] = [openColumn(viewer.state), openColumn(after)];
  const column = was === is ? "same" : is > was ? "opens" : "closes";
  const seats = plural("Seating.seats", seatsOf(after).length, { held: horrorSeats(after).length });
  return sentences(seats, t(`Seating.${column}`, { was, is }));
}
