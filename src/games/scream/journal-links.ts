// `[[/check cool]]` and `[[/hope investigate]]` in journals, as buttons. From a GM a link is a request to the
// cast; from a player, their own roll or folly.
import { t, warn } from "../../foundry/i18n.ts";
import { me } from "../../foundry/socket.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { myRole } from "../../night/viewer.ts";
import { HOPE_TRIGGERS, type HopeTrigger } from "../../rules/scream/hope.ts";
import { SKILLS, type Skill } from "../../rules/scream/skills.ts";
import { plays } from "../../rules/shared/cast.ts";
import { own } from "../../rules/shared/rules.ts";
import { perform, type Action } from "../../ui/actions.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";
import { askWhoEarns } from "./dialogs/directing.ts";
import { skillName } from "./names.ts";
import { readScream } from "./state.ts";

const PATTERN = /\[\[\/(check|hope) +(\w+) *]](?:{([^}]+)})?/gi;

function enrichLink(
  [, kind = "", word = "", label]: RegExpMatchArray,
  options?: { relativeTo?: unknown },
): HTMLElement | null {
  const actor = options?.relativeTo instanceof Actor ? options.relativeTo.id : null;
  const matches = (id: string): boolean => id.toLowerCase() === word.toLowerCase();
  if (kind.toLowerCase() === "check") {
    const skill = SKILLS.find(matches);
    return skill
      ? inlineButton(
          { type: "checkLink", skill, actor },
          skill,
          label ?? t("Ask.title", { skill: skillName(skill) }),
        )
      : null;
  }
  const trigger = HOPE_TRIGGERS.find(matches);
  if (!trigger) return null;
  return inlineButton(
    { type: "hopeLink", trigger, actor },
    "hope",
    label ?? t("Link.hope", { name: t(`Trigger.${trigger}.name`) }),
  );
}

export function registerLinks(): void {
  registerEnricher("link", PATTERN, enrichLink);
}

/** A link in the notes of one of the player's own Characters is that Character's. */
async function asMyCharacter(noted: string | null, action: (actor: string) => Action): Promise<void> {
  const character = own(readScream().characters, noted ?? "");
  const role = character && plays(character, me()) ? character : myRole();
  if (role) await perform(action(role.id));
  else warn(t("Refusal.uncast"));
}

export function followCheck(skill: Skill, noted: string | null): Promise<unknown> {
  if (!game.user.isGM) return asMyCharacter(noted, (actor) => ({ type: "roll", actor, skill }));
  const { characters } = readScream();
  const selected = (canvas.tokens?.controlled ?? []).flatMap(
    ({ document }) => own(characters, document.actorId ?? "")?.id ?? [],
  );
  return sendOrWarn({ type: "askRoll", skill, actors: selected.length > 0 ? selected : null });
}

export function followHope(trigger: HopeTrigger, noted: string | null): Promise<void> {
  return game.user.isGM
    ? askWhoEarns(trigger)
    : asMyCharacter(noted, (actor) => ({ type: "earnHope", actor, trigger }));
}
