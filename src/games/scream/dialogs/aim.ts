// Whom a MEND or an ATTACK is aimed at: the targeted token, or else the player's answer.
import { isMapHidden } from "../../../foundry/camera.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { makeOwnActor, targetedTokens } from "../../../foundry/scene/tokens.ts";
import { draftOf, sendOrWarn } from "../../../night/commands.ts";
import type { Command } from "../../../night/game.ts";
import { tokensKnownIn } from "../../../night/rooms.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { whereIs } from "../../../rules/scene/whereabouts.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { own } from "../../../rules/shared/rules.ts";
import { ask, confirm } from "../../../ui/prompt.ts";
import type { PromptOption } from "../../../ui/prompt-spec.ts";
import type { ScreamViewer } from "../types.ts";
import { characterRow } from "./rows.ts";

type Aimed = Command<"roll"> & { skill: "attack" | "mend" };

function optionsFor(
  viewer: ScreamViewer,
  command: Aimed,
  character: Character,
): PromptOption<Command<"roll">>[] {
  const target = character.id;
  const { skill } = command;
  const body =
    skill === "attack" || character.wounds > 0
      ? [{ label: t(`Aim.${skill}.option`), patch: { target } }]
      : [];
  const repairs = Object.entries(character.gear).map(([gear, { name }]) => ({
    label: t("Aim.repair", { gear: name }),
    patch: { target, gear },
  }));
  return [...body, ...repairs]
    .filter(({ patch }) => !viewer.whyNot({ ...command, ...patch }))
    .map((option) => ({ ...option, group: "aim" }));
}

/** With no map to target them on, whoever else is in the roller's room is listed. */
function company({ state }: ScreamViewer, id: string): Character[] {
  const here = isMapHidden() && whereIs(state, { id });
  const tokens = here ? tokensKnownIn(here.scene, here.room) : [];
  return tokens.flatMap(({ actor }) => own(state.characters, actor ?? "") ?? []);
}

/** An unlinked token has no data of its own that the referee could change. */
async function refuseUnlinked(token: TokenDocument): Promise<void> {
  if (!game.user.isGM) warn(t("Refusal.unlinked"));
  else if (await confirm("Button.makeOwnActor", t("Refusal.unlinked"), t("Unlinked.offer")))
    await makeOwnActor(token);
}

export async function aimAndRoll(command: Aimed): Promise<unknown> {
  const viewer = viewerOf("scream");
  const tokens = targetedTokens();
  const unlinked = tokens.find((token) => token.actor?.type === "character" && !token.actorLink);
  if (unlinked) return refuseUnlinked(unlinked);
  const targeted = tokens.flatMap(({ actorId }) => own(viewer.state.characters, actorId ?? "") ?? []);

  if (tokens.length === 1) {
    const [character] = targeted;
    if (!character && command.skill === "attack") return sendOrWarn(command);
    const [only, ...others] = character ? optionsFor(viewer, command, character) : [];
    if (only && others.length === 0) return sendOrWarn({ ...command, ...only.patch });
  }

  const rows = [...new Set([...targeted, ...castOf(viewer.state), ...company(viewer, command.actor)])]
    .map((character) => characterRow(character, optionsFor(viewer, command, character)))
    .filter(({ options }) => options.length > 0);
  // With nothing to choose between, the dialog would be one click too many.
  if (rows.length === 0 && tokens.length === 0) return sendOrWarn(command);

  const key = `Aim.${command.skill}` as const;
  const other = { options: [{ group: "aim", label: t(`${key}.other`), patch: {}, checked: true }] };
  return ask({
    key: `aim-${command.actor}-${command.skill}`,
    palette: "paper",
    title: t(`${key}.title`),
    intro: isMapHidden() ? "" : t("Aim.intro"),
    sections: [{ legend: t(`${key}.legend`), rows: [...rows, other] }],
    confirm: t(`${key}.confirm`),
    draft: draftOf<"roll">(command),
  });
}
