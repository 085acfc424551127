// What the Character sheet shows, part by part.
import type { Notice } from "../../../ui/buttons.ts";
import { plural, signed, t } from "../../../foundry/i18n.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { openAsks } from "../../../rules/scream/directing.ts";
import { usedBy } from "../../../rules/scream/hope-costs.ts";
import { HOPE_COSTS, HOPE_MOVES, HOPE_TRIGGERS, MAX_HOPE } from "../../../rules/scream/hope.ts";
import { CONDITIONS } from "../../../rules/scream/moves.ts";
import { totalOf } from "../../../rules/scream/roll-total.ts";
import { openRolls } from "../../../rules/scream/rolls.ts";
import { cleanChance, isComplete, SKILLS, SPREAD, unplaced } from "../../../rules/scream/skills.ts";
import { MAX_WOUNDS, type Character } from "../../../rules/scream/state.ts";
import {
  askedButton,
  boostButtons,
  closingButtons,
  dyingButtons,
  offerButtons,
  offerTerms,
} from "./decisions.ts";
import { allowedHope, hopeButton } from "./hope-buttons.ts";
import { initialOf, skillName } from "./names.ts";
import type { Viewer } from "./viewer.ts";

interface Track {
  resource: "wounds" | "hope";
  label: string;
  value: number;
  max: number;
  marks: object[];
}

function track(resource: Track["resource"], value: number, max: number): Track {
  const marks = Array.from({ length: max }, (_, index) => ({
    number: index + 1,
    filled: index < value,
    label: plural(`Track.${resource}`, index + 1),
  }));
  return { resource, label: t(`Track.${resource}.name`), value, max, marks };
}

export function tracksOf({ wounds, hope }: Character): Track[] {
  return [track("wounds", wounds, MAX_WOUNDS), track("hope", hope, MAX_HOPE)];
}

/** The GM gets a button to end each. */
export function conditionsOf(viewer: Viewer, { id: actor, conditions }: Character): object[] {
  return CONDITIONS.filter((condition) => conditions[condition] !== "none").map((condition) => {
    const status = t(`Status.${condition}`);
    const label = t(`Condition.${conditions[condition]}`, { status });
    const ending = { name: `end-${condition}-${actor}`, label: t("Condition.end", { status }) };
    const end =
      viewer.sender.isGM && viewer.button(ending, { type: "setCondition", actor, condition, active: false });
    return { condition, label, end };
  });
}

export function skillsView(viewer: Viewer, { id: actor, skills }: Character, placing: boolean): object {
  const left = unplaced(skills);
  const complete = isComplete(skills);
  return {
    placing,
    complete,
    guide: complete ? t("Skills.placed") : t("Skills.placeNext", { modifier: signed(left[0] ?? 0) }),
    left: complete ? [] : left.map(signed),
    warning: complete && left.length > 0 && t("Skills.unusual", { spread: SPREAD.map(signed).join(", ") }),
    skills: SKILLS.map((skill) => {
      const modifier = skills[skill];
      const name = skillName(skill);
      const initial = initialOf(name);
      return {
        ...viewer.button(
          { name: skill, label: name, note: t(`Skill.${skill}.text`) },
          { type: "roll", actor, skill },
        ),
        draggable: true,
        initial,
        rest: name.slice(initial.length),
        modifier: modifier === null ? null : signed(modifier),
        odds: t("Skills.odds", { percent: cleanChance(modifier ?? 0) }),
      };
    }),
  };
}

function rollNotices(viewer: Viewer, character: Character): Notice[] {
  return openRolls(viewer.state).flatMap((roll): Notice[] => {
    const isOwn = roll.actor === character.id;
    const details = { name: roll.name, skill: skillName(roll.skill), total: totalOf(roll) };
    if (!viewer.sees(roll)) {
      return isOwn && roll.blind
        ? [{ title: t("Notice.blind.title"), text: t("Notice.blind.text"), buttons: [] }]
        : [];
    }
    const buttons = [
      ...boostButtons(viewer, roll, character),
      ...(isOwn ? closingButtons(viewer, roll) : []),
    ];
    const key = isOwn ? "Notice.roll" : "Notice.help";
    return buttons.length > 0 ? [{ title: t(`${key}.title`, details), text: t(`${key}.text`), buttons }] : [];
  });
}

function fateNotice(viewer: Viewer, character: Character): Notice[] {
  const { name, side } = character;
  if (isDying(character)) {
    const buttons = dyingButtons(viewer, character);
    return [{ title: t("Dying.title", { name }), text: t("Dying.text"), buttons, urgent: true }];
  }
  if (side === "living") return [];
  const buttons = allowedHope(viewer, character, ["justWhenYouThought"]);
  return [{ title: t(`Notice.${side}.title`, { name }), text: t(`Notice.${side}.text`), buttons }];
}

function offerNotices(viewer: Viewer, { id }: Character): Notice[] {
  return viewer.state.night.offers
    .filter(({ actor, partner }) => actor === id || partner === id)
    .map((offer) => ({
      title: t("HopeMove.getOutOfHere.name"),
      text: offerTerms(offer),
      buttons: offerButtons(viewer, offer),
    }));
}

function askNotices(viewer: Viewer, character: Character): Notice[] {
  return openAsks(viewer.state)
    .filter(({ actor }) => actor === character.id)
    .map(({ skill }) => ({
      title: t("Ask.notice", { skill: skillName(skill) }),
      text: t(`Skill.${skill}.text`),
      buttons: [askedButton(viewer, character, skill)],
    }));
}

export function noticesOf(viewer: Viewer, character: Character): Notice[] {
  const decisions = viewer.mayPlay(character)
    ? [offerNotices, rollNotices, askNotices].flatMap((notices) => notices(viewer, character))
    : [];
  return [...fateNotice(viewer, character), ...decisions];
}

export function triggersView(viewer: Viewer, { id: actor }: Character): object {
  return {
    triggers: HOPE_TRIGGERS.map((trigger) =>
      viewer.button(
        {
          name: trigger,
          label: t(`Trigger.${trigger}.name`),
          note: t(`Trigger.${trigger}.text`),
          icon: trigger,
        },
        { type: "earnHope", actor, trigger },
      ),
    ),
  };
}

export function hopeMovesView(viewer: Viewer, character: Character): object {
  return {
    moves: HOPE_MOVES.map((move) => {
      const used = usedBy(viewer.state, character, move) !== undefined;
      const offered = hopeButton(viewer, character, move);
      return {
        ...offered,
        used,
        hint: used ? t("Hint.used") : offered.hint,
        price: HOPE_COSTS[move],
        text: t(`HopeMove.${move}.text`),
      };
    }),
  };
}
