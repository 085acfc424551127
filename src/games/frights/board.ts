// The Director's board, as Frights! fills it.
import type { Button, Notice } from "../../ui/buttons.ts";
import { t } from "../../foundry/i18n.ts";
import { castMember, extrasOf, reelView } from "../../night/board.ts";
import { filmTitle } from "../../features/credits/view.ts";
import { orderButton, wishButton } from "../../night/orders.ts";
import { currentNight, portraitOf } from "../../night/world.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { POOLS, type Chase, type Player } from "../../rules/frights/state.ts";
import { breakButton } from "./answer.ts";
import { poolName } from "./words.ts";
import { readFrights } from "./state.ts";

export function restoreButton(actor: string | undefined, name: string): Button {
  const label = { name: `restore-${actor ?? "cast"}`, label: t("Frights.restore", { name }), icon: "mend" };
  return orderButton(label, { type: "restorePools", actor });
}

export function situationButton(monster: string): Button {
  return {
    ...wishButton("setSituation", { type: "setSituation", monster }, "monstrousEmpty"),
    name: `threat-${monster}`,
    primary: true,
  };
}

function playerRow(player: Player): object {
  const { id: actor, name, pools, out } = player;
  const fate = {
    name: `fate-${actor}`,
    label: t(out ? "Frights.writeIn" : "Frights.writeOut", { name }),
    icon: out ? "comeback" : "dead",
  };
  return {
    ...castMember(player),
    out,
    pools: POOLS.map((pool) => ({ ...pools[pool], label: poolName(pool) })),
    tools: game.user.isGM && [
      restoreButton(actor, name),
      orderButton(fate, { type: "writeOut", actor, out: !out }),
    ],
  };
}

function chaseNotice(chase: Chase): Notice {
  const names = { name: chase.name, monster: chase.monsterName };
  const forThem = {
    ...wishButton("answerFor", { type: "openSheet", actor: chase.actor }),
    name: `for-${chase.id}`,
  };
  return {
    title: t("Frights.against", names),
    text: t(chase.status === "asked" ? "Frights.yetToAnswer" : "Frights.deciding", names),
    buttons: [forThem, breakButton(chase)],
  };
}

export function frightsBoard(): Record<string, object> {
  const state = readFrights();
  const directing = game.user.isGM;
  const shown = {
    head: { name: filmTitle(state.night), past: t("Game.frights.name") },
    players: {
      directing,
      headings: POOLS.map(poolName),
      rows: castOf(state).map(playerRow),
      extras: extrasOf(state),
      restore: directing && { ...restoreButton(undefined, ""), label: t("Frights.restoreCast") },
    },
  };
  if (!directing) return shown;
  const shelved = currentNight()?.system.shelved ?? [];
  const monsters = Object.values(state.monsters)
    .filter(({ id }) => !shelved.includes(id))
    .map(({ id, name, monstrous }) => ({
      name,
      img: portraitOf(id),
      player: t("Track.of", { label: poolName("monstrous"), ...monstrous }),
      open: { ...wishButton("openSheet", { type: "openSheet", actor: id }), name: `open-${id}` },
      threaten: situationButton(id),
      restore: restoreButton(id, name),
    }));
  const queue = { notices: state.night.chases.map(chaseNotice), empty: t("Frights.noQueue") };
  return { ...shown, monsters: { monsters }, queue, reel: reelView(false) };
}
