// What pressing a button of Frights! does.
import type { Intent } from "../../ui/buttons.ts";
import { t } from "../../foundry/i18n.ts";
import { askToSend, send, warnIfRefused } from "../../night/orders.ts";
import { portraitOf } from "../../night/world.ts";
import { castOf } from "../../rules/shared/cast.ts";
import {
  FRIGHTS_TYPES,
  MAX_FATE,
  type FrightsRequest,
  type SituationRequest,
} from "../../rules/frights/commands.ts";
import { POOLS } from "../../rules/frights/state.ts";
import { own } from "../../rules/shared/rules.ts";
import { MAX_NARRATION } from "../../rules/shared/commands.ts";
import { toggleSpecialty } from "./answer.ts";
import { sendSituation, throwsDice } from "./send.ts";
import { readFrights } from "./state.ts";

export type FrightsWish =
  { type: "toggleSpecialty"; actor: string; specialty: string } | { type: "setSituation"; monster: string };

export function isFrightsIntent(intent: Intent): intent is FrightsRequest | FrightsWish {
  return [...FRIGHTS_TYPES, "toggleSpecialty", "setSituation"].includes(intent.type);
}

function askSituation(monster: string): Promise<void> {
  const state = readFrights();
  const targeted = [...game.user.targets].map(({ document }) => document.actorId);
  const candidates = [
    ...new Set([
      ...castOf(state),
      ...Object.values(state.characters).filter(({ id }) => targeted.includes(id)),
    ]),
  ].filter(({ out }) => !out);
  const rows = candidates.map(({ id, name, pools }) => ({
    name,
    img: portraitOf(id),
    note: POOLS.map((pool) => pools[pool].value).join(" · "),
    options: [
      {
        group: "actors",
        label: t("Frights.threatened"),
        patch: { actors: [id] },
        checked: targeted.includes(id) || candidates.length === 1,
      },
    ],
  }));
  return askToSend({
    key: `threat-${monster}`,
    face: "green",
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
    request: { type: "threaten", monster, actors: [] },
  });
}

function askFate(actor: string): Promise<void> {
  const name = own(readFrights().characters, actor)?.name ?? "";
  return askToSend({
    key: `fate-${actor}`,
    face: "green",
    title: t("Frights.writeOut", { name }),
    intro: t("Frights.fateIntro"),
    text: { field: "fate", label: t("Frights.fateLabel"), placeholder: "", limit: MAX_FATE },
    confirm: t("Frights.writeOut", { name }),
    request: { type: "writeOut", actor },
  });
}

async function answer(request: SituationRequest): Promise<void> {
  const actor = readFrights().night.chases.find(({ id }) => id === request.chase)?.actor;
  if (warnIfRefused(await sendSituation(request)).ok && actor) toggleSpecialty(actor);
}

export async function performFrights(intent: FrightsRequest | FrightsWish): Promise<void> {
  if (intent.type === "toggleSpecialty") toggleSpecialty(intent.actor, intent.specialty);
  else if (intent.type === "setSituation") await askSituation(intent.monster);
  else if (intent.type === "writeOut" && intent.out) await askFate(intent.actor);
  else if (throwsDice(intent)) await answer(intent);
  else warnIfRefused(await send(intent));
}
