// The GM's questions from the board.
import { t } from "../../../foundry/i18n.ts";
import { draftOf } from "../../../night/commands.ts";
import { viewerOf } from "../../../night/viewer.ts";
import type { HopeTrigger } from "../../../rules/scream/hope.ts";
import { totalOf } from "../../../rules/scream/roll-total.ts";
import { inPlay } from "../../../rules/scream/seats.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import { own } from "../../../rules/shared/rules.ts";
import { ask } from "../../../ui/prompt.ts";
import { skillName } from "../names.ts";
import { characterRow } from "./rows.ts";

export async function askNewSkill(id: string): Promise<void> {
  const { night, characters } = viewerOf("scream").state;
  const roll = night.rolls.find((each) => each.id === id);
  if (!roll) return;
  const rows = SKILLS.map((skill) => {
    const total = totalOf({ ...roll, modifier: own(characters, roll.actor)?.skills[skill] ?? 0 });
    const option = {
      group: "skill",
      label: skillName(skill),
      note: t("Promise.total", { total }),
      patch: { skill },
    };
    return { options: [{ ...option, checked: skill === roll.skill }] };
  });
  await ask({
    key: `skill-${id}`,
    palette: "dark",
    title: t("Button.changeSkill"),
    intro: t("ChangeSkill.intro", { name: roll.name }),
    sections: [{ legend: t("ChangeSkill.legend"), rows }],
    confirm: t("Button.changeSkill"),
    draft: draftOf({ type: "changeSkill", roll: id, skill: roll.skill }),
  });
}

export function askWhoEarns(trigger: HopeTrigger): Promise<void> {
  const cast = inPlay(viewerOf("scream").state);
  const rows = cast.map((each, index) =>
    characterRow(each, [
      { group: "actor", label: t("MovePrompt.choose"), patch: { actor: each.id }, checked: index === 0 },
    ]),
  );
  return ask({
    key: `earn-${trigger}`,
    palette: "paper",
    title: t(`Trigger.${trigger}.name`),
    intro: t(`Trigger.${trigger}.text`),
    sections: [{ legend: t("Link.who"), rows }],
    confirm: t("Link.grant"),
    draft: draftOf({ type: "earnHope", actor: "?", trigger }),
  });
}
