// The buttons that do more than send a command.
import { portraitOf } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { targetedTokens } from "../../foundry/scene/tokens.ts";
import { draftOf, sendOrWarn } from "../../night/commands.ts";
import type { Command } from "../../night/game.ts";
import { MAX_FATE } from "../../rules/frights/commands.ts";
import { POOLS } from "../../rules/frights/state.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { MAX_NARRATION } from "../../rules/shared/commands.ts";
import { own } from "../../rules/shared/rules.ts";
import type { ActionHandlers } from "../../ui/actions.ts";
import { ask } from "../../ui/prompt.ts";
import { toggleSpecialty } from "./choices.ts";
import { readFrights } from "./state.ts";

type FrightsAction =
  { type: "toggleSpecialty"; actor: string; specialty: string } | { type: "setSituation"; monster: string };

declare module "../../ui/actions.ts" {
  interface Actions {
    frights: FrightsAction;
  }
}

function askSituation({ monster }: { monster: string }): Promise<void> {
  const state = readFrights();
  const targeted = targetedTokens().map(({ actorId }) => actorId);
  const extras = Object.values(state.characters).filter(({ id }) => targeted.includes(id));
  const candidates = [...new Set([...castOf(state), ...extras])].filter(({ out }) => !out);
  const rows = candidates.map(({ id, name, pools }) => {
    const checked = targeted.includes(id) || candidates.length === 1;
    return {
      name,
      img: portraitOf(id),
      note: POOLS.map((pool) => pools[pool].value).join(" · "),
      options: [{ group: "actors", label: t("Frights.threatened"), patch: { actors: [id] }, checked }],
    };
  });
  return ask({
    key: `threat-${monster}`,
    palette: "green",
    title: own(state.monsters, monster)?.name ?? "",
    intro: t("Frights.threatIntro"),
    sections: [{ legend: t("Frights.whom"), rows, multiple: true }],
    text: {
      field: "narration",
      label: t("Frights.threatLabel"),
      placeholder: t("MovePrompt.placeholder"),
      limit: MAX_NARRATION,
    },
    confirm: t("Button.setSituation"),
    draft: draftOf({ type: "threaten", monster, actors: [] }),
  });
}

function askFate(command: Command<"writeOut">): Promise<void> {
  const title = t("Frights.writeOut", { name: own(readFrights().characters, command.actor)?.name ?? "" });
  return ask({
    key: `fate-${command.actor}`,
    palette: "green",
    title,
    intro: t("Frights.fateIntro"),
    text: { field: "fate", label: t("Frights.fateLabel"), limit: MAX_FATE },
    confirm: title,
    draft: draftOf(command),
  });
}

async function answer(command: Command<"situation" | "push">): Promise<void> {
  const actor = readFrights().night.chases.find(({ id }) => id === command.chase)?.actor;
  if ((await sendOrWarn(command)).ok && actor) toggleSpecialty(actor);
}

export const FRIGHTS_ACTIONS: ActionHandlers<FrightsAction | Command<"situation" | "push" | "writeOut">> = {
  toggleSpecialty({ actor, specialty }) {
    toggleSpecialty(actor, specialty);
  },
  setSituation: askSituation,
  writeOut: (command) => (command.out ? askFate(command) : sendOrWarn(command)),
  situation: answer,
  push: answer,
};
