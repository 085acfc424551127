// The open questions of play. Each is put in the same words on its card and on a sheet.
import type { Button } from "../../../ui/buttons.ts";
import { t } from "../../../foundry/i18n.ts";
import { own } from "../../../rules/shared/rules.ts";
import { partnerShare } from "../../../rules/scream/escape.ts";
import { mayAccept } from "../../../rules/scream/rolls.ts";
import { cleanChance, type Skill } from "../../../rules/scream/skills.ts";
import {
  ROLL_BOOSTS,
  type Character,
  type EscapeOffer,
  type OwedMove,
  type SkillRoll,
} from "../../../rules/scream/state.ts";
import { allowedHope, hopeButton } from "./hope-buttons.ts";
import { skillName } from "./names.ts";
import type { Viewer } from "./viewer.ts";

export function boostButtons(viewer: Viewer, roll: SkillRoll, character: Character): Button[] {
  return allowedHope(viewer, character, ROLL_BOOSTS, roll);
}

export function closingButtons(viewer: Viewer, roll: SkillRoll): Button[] {
  if (!mayAccept(viewer.state, roll, viewer.sender)) return [];
  const note = t(roll.blind ? "Roll.acceptBlindNote" : "Roll.acceptNote");
  const accept = viewer.button(
    { name: `accept-${roll.id}`, label: t("Button.accept"), note },
    { type: "acceptRoll", roll: roll.id },
  );
  if (!roll.blind) return [accept];
  const reveal = { name: `reveal-${roll.id}`, label: t("Button.reveal"), note: t("Roll.revealNote") };
  return [viewer.button(reveal, { type: "revealRoll", roll: roll.id }), accept];
}

export function dyingButtons(viewer: Viewer, character: Character): Button[] {
  if (!viewer.mayPlay(character)) return [];
  const die = { name: "die", label: t("Button.die"), icon: "dead" };
  return [
    ...allowedHope(viewer, character, ["resilient", "notToday"]),
    viewer.button(die, { type: "acceptDeath", actor: character.id }),
  ];
}

export function offerTerms(offer: EscapeOffer): string {
  return t("Offer.terms", {
    escapee: offer.escapee === offer.actor ? offer.name : offer.partnerName,
    name: offer.name,
    pays: offer.pays,
    partner: offer.partnerName,
    share: partnerShare(offer),
  });
}

export function offerButtons(viewer: Viewer, offer: EscapeOffer): Button[] {
  const [proposer, partner] = [offer.actor, offer.partner].map((id) => own(viewer.state.characters, id));
  const decline = (name: string): Button =>
    viewer.button({ name, label: t(`Button.${name}`) }, { type: "declineEscape", offer: offer.id });
  if (partner && viewer.mayPlay(partner)) {
    const cost = t("HopeCost", { cost: partnerShare(offer) });
    return [
      { ...hopeButton(viewer, partner, "getOutOfHere"), label: t("Button.agree"), cost, note: "" },
      decline("decline"),
    ];
  }
  return proposer && viewer.mayPlay(proposer) ? [decline("withdraw")] : [];
}

export function owedFor(viewer: Viewer, owed: OwedMove): string {
  return viewer.sees(owed)
    ? t("Owed.for", { name: owed.name, skill: skillName(owed.skill) })
    : t("Owed.forHidden");
}

export function passButton(viewer: Viewer, { id, seat }: OwedMove): Button {
  return viewer.button({ name: `pass-${seat}`, label: t("Button.pass") }, { type: "pass", seat, owed: id });
}

export function askedButton(viewer: Viewer, { id: actor, name, skills }: Character, skill: Skill): Button {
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
