// In this game a temptation earns HOPE, and a scare can call for a skill.
import { t } from "../../foundry/i18n.ts";
import type { OutlineTerms } from "../../night/game.ts";
import { HOPE_TRIGGERS } from "../../rules/scream/hope.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import { skillName } from "./names.ts";
import type { ScreamTypes } from "./types.ts";

export function outlineTerms(): OutlineTerms<ScreamTypes> {
  return {
    rewards: HOPE_TRIGGERS.map((value) => ({ value, label: t(`Trigger.${value}.name`) })),
    checks: SKILLS.map((value) => ({ value, label: skillName(value) })),
    restores: false,
    giveIn(viewer, { id: actor }, reward, since) {
      const trigger = HOPE_TRIGGERS.find((each) => each === reward);
      const hasDone = since.some(
        (event) => event.type === "hope" && event.actor === actor && event.trigger === trigger,
      );
      if (!trigger || hasDone) return undefined;
      const label = t("Link.hope", { name: t(`Trigger.${trigger}.name`) });
      return viewer.button(
        { name: "giveIn", label, icon: trigger, primary: true },
        { type: "earnHope", actor, trigger },
      );
    },
  };
}
