// Whom a MEND or an ATTACK is aimed at: the targeted token, or else the player's answer.
import type { PromptOption } from "../../../ui/prompt-spec.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { makeOwnActor } from "../../../foundry/scene/tokens.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { own } from "../../../rules/shared/rules.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { runOrWarn, type RollRequest } from "../play/commands.ts";
import { Viewer } from "../views/viewer.ts";
import { askFor, characterRow, targetedTokens } from "./ask.ts";

function optionsFor(viewer: Viewer, request: RollRequest, character: Character): PromptOption[] {
  const target = character.id;
  const { skill } = request;
  const body =
    skill === "attack" || character.wounds > 0
      ? [{ label: t(`Aim.${skill}.option`), patch: { target } }]
      : [];
  const repairs = Object.entries(character.gear).map(([gear, { name }]) => ({
    label: t("Aim.repair", { gear: name }),
    patch: { target, gear },
  }));
  return [...body, ...repairs]
    .filter(({ patch }) => !viewer.whyNot({ ...request, ...patch }))
    .map((option) => ({ ...option, group: "aim" }));
}

/** An unlinked token has no data of its own that the referee could change. */
export async function refuseUnlinked(token: TokenDocument): Promise<void> {
  if (!game.user.isGM) {
    warn(t("Refusal.unlinked"));
    return;
  }
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "SCREAM.Button.makeOwnActor" },
    content: `<p>${t("Refusal.unlinked")}</p><p>${t("Unlinked.offer")}</p>`,
  });
  if (agreed) await makeOwnActor(token);
}

export function unlinkedAmong(tokens: TokenDocument[]): TokenDocument | undefined {
  return tokens.find((token) => token.actor?.type === "character" && !token.actorLink);
}

export async function aimAndRoll(request: RollRequest): Promise<unknown> {
  const viewer = Viewer.now();
  const tokens = targetedTokens();
  const unlinked = unlinkedAmong(tokens);
  if (unlinked) return refuseUnlinked(unlinked);
  const targeted = tokens.flatMap(({ actorId }) => own(viewer.state.characters, actorId ?? "") ?? []);

  if (tokens.length === 1) {
    const [character] = targeted;
    if (!character && request.skill === "attack") return runOrWarn(request);
    const [only, ...others] = character ? optionsFor(viewer, request, character) : [];
    if (only && others.length === 0) return runOrWarn({ ...request, ...only.patch });
  }

  const rows = [...new Set([...targeted, ...castOf(viewer.state)])]
    .map((character) => characterRow(character, optionsFor(viewer, request, character)))
    .filter(({ options }) => options.length > 0);
  // With nothing to choose between, the dialog would be one click too many.
  if (rows.length === 0 && tokens.length === 0) return runOrWarn(request);

  const key = `Aim.${request.skill}`;
  const other = { options: [{ group: "aim", label: t(`${key}.other`), patch: {}, checked: true }] };
  return askFor({
    key: `aim-${request.actor}-${request.skill}`,
    face: "paper",
    title: t(`${key}.title`),
    intro: t("Aim.intro"),
    sections: [{ legend: t(`${key}.legend`), rows: [...rows, other] }],
    confirm: t(`${key}.confirm`),
    request,
  });
}
