// `[[/check cool]]` and `[[/hope investigate]]` in journals, as buttons. From a GM a link is a request to the
// cast; from a player, their own roll or folly.
import { t, warn } from "../../foundry/i18n.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { myRole } from "../../night/viewer.ts";
import { HOPE_TRIGGERS, type HopeTrigger } from "../../rules/scream/hope.ts";
import { SKILLS, type Skill } from "../../rules/scream/skills.ts";
import { own } from "../../rules/shared/rules.ts";
import { perform, type Action } from "../../ui/actions.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";
import { askWhoEarns } from "./dialogs/directing.ts";
import { skillName } from "./names.ts";
import { readScream } from "./state.ts";

const PATTERN = /\[\[\/(check|hope) +(\w+) *]](?:{([^}]+)})?/gi;

function enrichLink([, kind = "", word = "", label]: RegExpMatchArray): HTMLElement | null {
  const matches = (id: string): boolean => id.toLowerCase() === word.toLowerCase();
  if (kind.toLowerCase() === "check") {
    const skill = SKILLS.find(matches);
    return skill
      ? inlineButton(
          { type: "checkLink", skill },
          skill,
          label ?? t("Ask.title", { skill: skillName(skill) }),
        )
      : null;
  }
  const trigger = HOPE_TRIGGERS.find(matches);
  if (!trigger) return null;
  return inlineButton(
    { type: "hopeLink", trigger },
    "hope",
    label ?? t("Link.hope", { name: t(`Trigger.${trigger}.name`) }),
  );
}

export function registerLinks(): void {
  registerEnricher("link", PATTERN, enrichLink);
}

async function asMyCharacter(action: (actor: string) => Action): Promise<void> {
  const role = myRole();
  if (role) await perform(action(role.id));
  else warn(t("Refusal.uncast"));
}

export function followCheck(skill: Skill): Promise<unknown> {
  if (!game.user.isGM) return asMyCharacter((actor) => ({ type: "roll", actor, skill }));
  const { characters } = readScream();
  const selected = (canvas.tokens?.controlled ?? []).flatMap(
    ({ document }) => own(characters, document.actorId ?? "")?.id ?? [],
  );
  return sendOrWarn({ type: "askRoll", skill, actors: selected.length > 0 ? selected : null });
}

export function followHope(trigger: HopeTrigger): Promise<void> {
  return game.user.isGM
    ? askWhoEarns(trigger)
    : asMyCharacter((actor) => ({ type: "earnHope", actor, trigger }));
}
