// The buttons that do more than send a command.
import { t } from "../../foundry/i18n.ts";
import { targetedTokens } from "../../foundry/scene/tokens.ts";
import { aimMove } from "../../night/aim-move.ts";
import { characterTarget, mapStages, victimStage, withinReach } from "../../night/aim-stages.ts";
import { draftOf, sendOrWarn } from "../../night/commands.ts";
import type { Command } from "../../night/game.ts";
import { noiseStage } from "../../night/sounds.ts";
import { presentCast, viewerOf } from "../../night/viewer.ts";
import { MAX_FATE } from "../../rules/frights/commands.ts";
import { SCARES, type ScareId } from "../../rules/frights/scares.ts";
import type { Scare } from "../../rules/scene/effects.ts";
import { own } from "../../rules/shared/rules.ts";
import type { ActionHandlers } from "../../ui/actions.ts";
import type { Stage } from "../../ui/aim.ts";
import { ask } from "../../ui/prompt.ts";
import { toggleSpecialty } from "./choices.ts";
import { readFrights } from "./state.ts";
import { scareName } from "./words.ts";

type FrightsAction =
  | { type: "toggleSpecialty"; actor: string; specialty: string }
  | { type: "setSituation"; monster: string }
  | { type: "chooseScare"; move: ScareId }
  | { type: "setMonstrous"; monster: string; dice: number };

declare module "../../ui/actions.ts" {
  interface Actions {
    frights: FrightsAction;
  }
}

function askSituation({ monster }: { monster: string }): Promise<void> {
  const whom: Stage<Command<"threaten">> = () => {
    const targets = withinReach(viewerOf("frights").state).map((each) =>
      characterTarget<Command<"threaten">>(each, { actors: [each.id] }),
    );
    const everyone = { label: t("Frights.everyone"), patch: { actors: presentCast().map(({ id }) => id) } };
    return { hint: t("Frights.whom"), targets, shortcuts: [everyone], several: true };
  };
  const title = own(readFrights().monsters, monster)?.name ?? "";
  return aimMove(title, { type: "threaten", monster, actors: [] }, [whom]);
}

function chooseScare({ move }: { move: ScareId }): Promise<void> {
  const { map, secret, sound }: Scare = SCARES[move];
  const usual = targetedTokens().find(({ actorLink }) => actorLink)?.actorId ?? undefined;
  const victim = secret || map?.does === "drag" ? [victimStage(usual, true)] : [];
  return aimMove(
    scareName(move),
    { type: "freeMove", move },
    sound === "noise" ? [noiseStage()] : [...victim, ...mapStages(map, usual)],
  );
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
  setMonstrous: ({ monster, dice }) =>
    game.actors.get(monster)?.update({ system: { monstrous: { value: dice, max: dice } } }),
  chooseScare,
  writeOut: (command) => (command.out && !command.offScreen ? askFate(command) : sendOrWarn(command)),
  situation: answer,
  push: answer,
};
