// What the viewer can do now as one Character.
import { andText, sentences, signed, t } from "../../../foundry/i18n.ts";
import { companyOf, whereIs } from "../../../rules/scene/whereabouts.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { openAsks } from "../../../rules/scream/directing.ts";
import {
  HOPE_MOVES,
  HOPE_RULES,
  HOPE_TRIGGERS,
  MAX_HOPE,
  movesThat,
  ROLL_BOOSTS,
  type HopeTrigger,
} from "../../../rules/scream/hope.ts";
import { usedBy } from "../../../rules/scream/hope-costs.ts";
import { openRolls } from "../../../rules/scream/rolls.ts";
import { horrorSeatOf, horrorSeats, inPlay, seatIdOf } from "../../../rules/scream/seats.ts";
import { cleanChance, SKILLS, type Skill } from "../../../rules/scream/skills.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { inCast, mayPlay } from "../../../rules/shared/cast.ts";
import { labelled, plainButton, type Button, type Notice } from "../../../ui/buttons.ts";
import { letteredSkill, skillName } from "../names.ts";
import type { LivingChoices, ScreamViewer, SkillButton, TurnedChoices } from "../types.ts";
import { hasWalkedOff } from "./alone.ts";
import {
  askedButton,
  closingButtons,
  conditionChips,
  dyingNotice,
  offerNotice,
  rollDetails,
} from "./decisions.ts";
import { allowedHope, hopeButton } from "./hope.ts";
import { owedNotice, seatChoices } from "./seat.ts";

function skillButton(viewer: ScreamViewer, { id: actor, skills }: Character, skill: Skill): SkillButton {
  const [modifier, label] = [skills[skill], skillName(skill)];
  return {
    ...viewer.button({ name: skill, label, note: t(`Skill.${skill}.text`) }, { type: "roll", actor, skill }),
    draggable: true,
    ...letteredSkill(skill, "name"),
    short: letteredSkill(skill, "short"),
    modifier: modifier === null ? null : signed(modifier),
    odds: t("Skills.odds", { percent: cleanChance(modifier ?? 0) }),
  };
}

function fateNotices(viewer: ScreamViewer, character: Character): Notice[] {
  const { name, side } = character;
  if (side === "living") return isDying(character) ? [dyingNotice(viewer, character)] : [];
  const buttons = allowedHope(viewer, character, movesThat("comeBack"));
  return [{ title: t(`Notice.${side}.title`, { name }), text: t(`Notice.${side}.text`), buttons }];
}

function offerNotices(viewer: ScreamViewer, { id }: Character): Notice[] {
  const offers = viewer.state.night.offers.filter(({ actor, partner }) => actor === id || partner === id);
  return offers.map((offer) => offerNotice(viewer, offer));
}

/** For Better Together. Nothing, if they are on no map. */
function describeCompany({ state }: ScreamViewer, character: Character): string[] {
  if (!whereIs(state, character)) return [];
  const names = companyOf(state, character, inPlay(state)).map(({ name }) => name);
  return [names.length > 0 ? t("Where.company", { names: andText(names) }) : t("Where.nobody")];
}

function triggerButton(viewer: ScreamViewer, { id: actor }: Character, trigger: HopeTrigger): Button {
  const label = {
    name: trigger,
    label: t(`Trigger.${trigger}.name`),
    note: t(`Trigger.${trigger}.text`),
    icon: trigger,
  };
  return viewer.button(label, { type: "earnHope", actor, trigger });
}

function aloneNotices(viewer: ScreamViewer, character: Character): Notice[] {
  if (!hasWalkedOff(character.id) || character.hope >= MAX_HOPE) return [];
  const offer = {
    ...triggerButton(viewer, character, "alone"),
    name: "offer-alone",
    note: t("Notice.alone.gain"),
    primary: true,
  };
  const decline = plainButton(labelled("notNow"), { type: "declineAlone", actor: character.id });
  return offer.why ? [] : [{ title: t("Notice.alone.title"), text: "", buttons: [offer, decline] }];
}

function rollNotices(viewer: ScreamViewer, character: Character): Notice[] {
  return openRolls(viewer.state).flatMap((roll): Notice[] => {
    const isOwn = roll.actor === character.id;
    if (!viewer.sees(roll)) {
      return isOwn && roll.blind
        ? [{ title: t("Notice.blind.title"), text: t("Notice.blind.text"), buttons: [] }]
        : [];
    }
    const boosts = allowedHope(viewer, character, ROLL_BOOSTS, roll);
    // Of the moves that would do, only the cheapest stands out.
    const best = boosts.find(({ lifts }) => lifts) ?? boosts[0];
    const buttons = [
      ...boosts.map((each) => ({ ...each, primary: each === best })),
      ...(isOwn ? closingButtons(viewer, roll) : []),
    ];
    const key = isOwn ? "Notice.roll" : "Notice.help";
    const text = sentences(t(`${key}.text`), ...(isOwn ? [] : describeCompany(viewer, character)));
    return buttons.length > 0 ? [{ title: t(`${key}.title`, rollDetails(roll)), text, buttons }] : [];
  });
}

function askNotices(viewer: ScreamViewer, character: Character): Notice[] {
  return openAsks(viewer.state)
    .filter(({ actor }) => actor === character.id)
    .map(({ skill }) => ({
      title: t("Ask.notice", { skill: skillName(skill) }),
      text: t(`Skill.${skill}.text`),
      buttons: [askedButton(viewer, character, skill)],
    }));
}

function livingChoices(viewer: ScreamViewer, character: Character): LivingChoices {
  const questions = mayPlay(character, viewer.sender)
    ? [offerNotices, rollNotices, askNotices, aloneNotices]
    : [];
  return {
    turned: false,
    waiting: [fateNotices, ...questions].flatMap((notices) => notices(viewer, character)),
    conditions: conditionChips(viewer, character),
    skills: SKILLS.map((skill) => skillButton(viewer, character, skill)),
    triggers: () => HOPE_TRIGGERS.map((trigger) => triggerButton(viewer, character, trigger)),
    hopeMoves: () =>
      HOPE_MOVES.map((move) => {
        const used = usedBy(viewer.state, character, move) !== undefined;
        const button = hopeButton(viewer, character, move);
        const hint = used ? t("Hint.used") : button.hint;
        return { ...button, used, hint, price: HOPE_RULES[move].cost, text: t(`HopeMove.${move}.text`) };
      }),
  };
}

export function characterChoices(viewer: ScreamViewer, character: Character): LivingChoices | TurnedChoices {
  const { state, sender, blocked } = viewer;
  const seat = horrorSeats(state).find(({ id }) => id === seatIdOf(character));
  const turned =
    seat && !blocked && inCast(state, character) && mayPlay(character, sender) && horrorSeatOf(state, sender);
  if (!turned) return livingChoices(viewer, character);
  return {
    turned: true,
    waiting: owedNotice(viewer, seat, true),
    seat: seatChoices(viewer, seat.id),
    comebacks: movesThat("comeBack").map((move) => hopeButton(viewer, character, move)),
  };
}
