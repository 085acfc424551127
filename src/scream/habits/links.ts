// `[[/check cool]]` and `[[/hope investigate]]` in journals, as buttons.
import { pressButton } from "../../foundry/buttons.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t, warn } from "../../foundry/text.ts";
import { HOPE_TRIGGERS, type HopeTrigger } from "../../rules/scream/hope.ts";
import { SKILLS, type Skill } from "../../rules/scream/skills.ts";
import type { Order } from "../play/commands.ts";
import { skillName } from "../views/names.ts";
import { Viewer } from "../views/viewer.ts";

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

function enrichLink([, kind = "", word = "", label]: RegExpMatchArray): HTMLElement | null {
  const parsed = parseLink(kind.toLowerCase(), word);
  if (!parsed) return null;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "sth-press sth-inline",
  });
  button.dataset.intent = JSON.stringify(parsed.link);
  button.append(
    Object.assign(document.createElement("i"), { className: `sth-icon sth-icon--${parsed.icon}` }),
    label ?? parsed.label,
  );
  return button;
}

function onClick(event: MouseEvent): void {
  pressButton(event, event.currentTarget as HTMLElement);
}

export function registerLinks(): void {
  // The typings have yet to learn of `id` and `onRender`.
  const enricher = {
    id: `${SYSTEM_ID}-link`,
    pattern: PATTERN,
    enricher: enrichLink,
    onRender: (element: HTMLElement) => element.querySelector("button")?.addEventListener("click", onClick),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

/** What a link asks of a player's own Character. */
export function orderOfLink(link: Link): Order | undefined {
  const actor = Viewer.now().character?.id;
  if (!actor) {
    warn(t("Refusal.uncast"));
    return undefined;
  }
  return link.type === "checkLink"
    ? { type: "roll", actor, skill: link.skill }
    : { type: "earnHope", actor, trigger: link.trigger };
}
