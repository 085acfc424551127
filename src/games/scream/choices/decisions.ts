// The open questions of play. Each is put in the same words on its card, on a sheet and on the board.
import { t } from "../../../foundry/i18n.ts";
import { partnerShare } from "../../../rules/scream/escape.ts";
import { movesThat } from "../../../rules/scream/hope.ts";
import { CONDITIONS } from "../../../rules/scream/moves.ts";
import { totalOf } from "../../../rules/scream/roll-total.ts";
import { mayAccept, mayChange } from "../../../rules/scream/rolls.ts";
import { cleanChance, type Skill } from "../../../rules/scream/skills.ts";
import type { Character, EscapeOffer, OwedMove, SkillRoll } from "../../../rules/scream/state.ts";
import { mayPlay } from "../../../rules/shared/cast.ts";
import { own, type Details } from "../../../rules/shared/rules.ts";
import { labelled, type Button, type Notice } from "../../../ui/buttons.ts";
import { describeDying, escapeeName } from "../describe.ts";
import { hopeMoveName, skillName } from "../names.ts";
import type { ConditionChip, ScreamViewer } from "../types.ts";
import { allowedHope, hopeButton } from "./hope.ts";

export function rollDetails(roll: SkillRoll): Details {
  return { name: roll.name, skill: skillName(roll.skill), total: totalOf(roll) };
}

export function closingButtons(viewer: ScreamViewer, roll: SkillRoll): Button[] {
  if (!mayAccept(viewer.state, roll, viewer.sender)) return [];
  const note = t(roll.blind ? "Roll.acceptBlindNote" : "Roll.acceptNote");
  const accept = viewer.button(
    { ...labelled("accept", undefined, roll.id), note },
    { type: "acceptRoll", roll: roll.id },
  );
  if (!roll.blind) return [accept];
  const reveal = { ...labelled("reveal", undefined, roll.id), note: t("Roll.revealNote") };
  return [viewer.button(reveal, { type: "revealRoll", roll: roll.id }), accept];
}

export function changeSkillButtons(viewer: ScreamViewer, id: string): Button[] {
  const roll = viewer.state.night.rolls.find((each) => each.id === id);
  if (!viewer.sender.isGM || !roll || !mayChange(viewer.state, roll) || !viewer.sees(roll)) return [];
  return [viewer.button(labelled("changeSkill", undefined, id), { type: "askNewSkill", roll: id })];
}

export function dyingNotice(viewer: ScreamViewer, character: Character): Notice {
  const buttons = mayPlay(character, viewer.sender)
    ? [
        ...allowedHope(viewer, character, movesThat("takeBackHit", "surviveDeath")),
        viewer.button(labelled("die", "dead"), { type: "acceptDeath", actor: character.id }),
      ]
    : [];
  return {
    title: t("Dying.title", { name: character.name }),
    text: describeDying(character),
    buttons,
    urgent: true,
  };
}

function offerButtons(viewer: ScreamViewer, offer: EscapeOffer): Button[] {
  const [proposer, partner] = [offer.actor, offer.partner].map((id) => own(viewer.state.characters, id));
  const decline = { type: "declineEscape", offer: offer.id } as const;
  if (partner && mayPlay(partner, viewer.sender)) {
    const terms = { label: t("Button.agree"), cost: t("HopeCost", { cost: partnerShare(offer) }), note: "" };
    return [
      { ...hopeButton(viewer, partner, "getOutOfHere"), ...terms },
      viewer.button(labelled("decline"), decline),
    ];
  }
  return proposer && mayPlay(proposer, viewer.sender) ? [viewer.button(labelled("withdraw"), decline)] : [];
}

export function offerNotice(viewer: ScreamViewer, offer: EscapeOffer): Notice {
  const text = t("Offer.terms", {
    escapee: escapeeName(offer),
    name: offer.name,
    pays: offer.pays,
    partner: offer.partnerName,
    share: partnerShare(offer),
  });
  const stands = viewer.state.night.offers.some(({ id }) => id === offer.id);
  return { title: hopeMoveName("getOutOfHere"), text, buttons: stands ? offerButtons(viewer, offer) : [] };
}

export function owedFor(viewer: ScreamViewer, owed: OwedMove): string {
  return viewer.sees(owed)
    ? t("Owed.for", { name: owed.name, skill: skillName(owed.skill) })
    : t("Owed.forHidden");
}

export function passButton(viewer: ScreamViewer, { id, seat }: OwedMove): Button {
  return viewer.button(labelled("pass", undefined, seat), { type: "pass", seat, owed: id });
}

export function askedButton(
  viewer: ScreamViewer,
  { id: actor, name, skills }: Character,
  skill: Skill,
): Button {
  const note = t("Ask.note", { name, percent: cleanChance(skills[skill] ?? 0) });
  const label = {
    name: `asked-${actor}`,
    label: t("Ask.title", { skill: skillName(skill) }),
    note,
    icon: skill,
    primary: true,
  };
  return viewer.button(label, { type: "roll", actor, skill });
}

/** The GM gets a button to end each. */
export function conditionChips(viewer: ScreamViewer, { id: actor, conditions }: Character): ConditionChip[] {
  return CONDITIONS.flatMap((condition) => {
    const [duration, status] = [conditions[condition], t(`Status.${condition}`)];
    if (duration === "none") return [];
    const label = { name: `end-${condition}-${actor}`, label: t("Condition.end", { status }) };
    const end =
      viewer.sender.isGM && viewer.button(label, { type: "setCondition", actor, condition, active: false });
    return { condition, label: t(`Condition.${duration}`, { status }), end };
  });
}
