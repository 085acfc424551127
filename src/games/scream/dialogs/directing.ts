// The GM's questions from the board.
import { t } from "../../../foundry/i18n.ts";
import { inBackground } from "../../../foundry/system.ts";
import { draftOf } from "../../../night/commands.ts";
import type { Command } from "../../../night/game.ts";
import { viewerOf } from "../../../night/viewer.ts";
import type { HopeTrigger } from "../../../rules/scream/hope.ts";
import { totalOf } from "../../../rules/scream/roll-total.ts";
import { inPlay } from "../../../rules/scream/seats.ts";
import { DIE_FACES, SKILLS, type Skill } from "../../../rules/scream/skills.ts";
import { own, refusal } from "../../../rules/shared/rules.ts";
import { perform } from "../../../ui/actions.ts";
import { ask } from "../../../ui/prompt.ts";
import type { PromptOption, PromptRow } from "../../../ui/prompt-spec.ts";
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

/** For dice that were thrown on a real table. */
export function askForDice({
  actor,
  skill = "cool",
}: {
  actor?: string | undefined;
  skill?: Skill;
}): Promise<void> {
  const cast = inPlay(viewerOf("scream").state);
  const row = (options: PromptOption<Command<"roll">>[]): PromptRow<Command<"roll">>[] => [{ options }];
  const die = (group: string): PromptOption<Command<"roll">>[] =>
    Array.from({ length: DIE_FACES }, (_, index) => ({
      group,
      label: String(index + 1),
      patch: { dice: [index + 1] },
    }));
  const draft = draftOf({ type: "roll", actor: "?", skill, dice: [] });
  return ask({
    key: "dice",
    palette: "dark",
    title: t("Button.enterDice"),
    intro: "",
    sections: [
      {
        legend: t("Dice.who"),
        rows: row(
          cast.map(({ id, name }) => ({
            group: "actor",
            label: name,
            patch: { actor: id },
            checked: id === (actor ?? cast[0]?.id),
          })),
        ),
      },
      {
        legend: t("Dice.skill"),
        rows: row(
          SKILLS.map((each) => ({
            group: "skill",
            label: skillName(each),
            patch: { skill: each },
            checked: each === skill,
          })),
        ),
      },
      { legend: t("Dice.first"), rows: row(die("first")) },
      { legend: t("Dice.second"), rows: row(die("second")) },
    ],
    confirm: t("Button.count"),
    draft: {
      ...draft,
      whyNot: (command) => (command.dice?.length === 2 ? draft.whyNot(command) : refusal("needsBothDice")),
      // MEND and ATTACK go on to ask for their target.
      submit: (command) => {
        setTimeout(() => {
          inBackground(perform(command));
        });
        return Promise.resolve({ ok: true, id: "" });
      },
    },
  });
}

export function askWhoEarns(trigger: HopeTrigger): Promise<void> {
  const cast = inPlay(viewerOf("scream").state);
  const rows = cast.map((each, index) =>
    characterRow(each, [
      { group: "actor", label: t("Link.choose"), patch: { actor: each.id }, checked: index === 0 },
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
