// `[[/check cool]]` and `[[/hope investigate]]` in journals, as buttons.
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";
import { t, warn } from "../../foundry/i18n.ts";
import { myRole } from "../../night/table.ts";
import { HOPE_TRIGGERS, type HopeTrigger } from "../../rules/scream/hope.ts";
import { SKILLS, type Skill } from "../../rules/scream/skills.ts";
import type { Order } from "./play/commands.ts";
import { skillName } from "./views/names.ts";

export type Link = { type: "checkLink"; skill: Skill } | { type: "hopeLink"; trigger: HopeTrigger };

const PATTERN = /\[\[\/(check|hope) +(\w+) *]](?:{([^}]+)})?/gi;

function parseLink(kind: string, word: string): { link: Link; label: string; icon: string } | null {
  const matches = (id: string): boolean => id.toLowerCase() === word.toLowerCase();
  const skill = kind === "check" && SKILLS.find(matches);
  if (skill)
    return {
      link: { type: "checkLink", skill },
      label: t("Ask.title", { skill: skillName(skill) }),
      icon: skill,
    };
  const trigger = kind === "hope" && HOPE_TRIGGERS.find(matches);
  if (!trigger) return null;
  return {
    link: { type: "hopeLink", trigger },
    label: t("Link.hope", { name: t(`Trigger.${trigger}.name`) }),
    icon: "hope",
  };
}

/** What a link asks of a player's own Character. */
export function orderOfLink(link: Link): Order | undefined {
  const actor = myRole()?.id;
  if (!actor) {
    warn(t("Refusal.uncast"));
    return undefined;
  }
  return link.type === "checkLink"
    ? { type: "roll", actor, skill: link.skill }
    : { type: "earnHope", actor, trigger: link.trigger };
}

export function registerLinks(): void {
  registerEnricher("link", PATTERN, ([, kind = "", word = "", label]) => {
    const parsed = parseLink(kind.toLowerCase(), word);
    return parsed && inlineButton(parsed.link, parsed.icon, label ?? parsed.label);
  });
}
