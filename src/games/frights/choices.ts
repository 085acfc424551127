// What a player, and the Author, can do now.
import { plural, t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { readLog } from "../../night/current.ts";
import { scareLabel } from "../../night/dock.ts";
import type { Command } from "../../night/game.ts";
import { oddsOf } from "../../rules/frights/rounds.ts";
import { SCARE_IDS } from "../../rules/frights/scares.ts";
import { POOLS, tonightsMonsters, type Chase, type Player, type Pool } from "../../rules/frights/state.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { own } from "../../rules/shared/rules.ts";
import { labelled, type Button, type Notice } from "../../ui/buttons.ts";
import type { Answer, AuthorChoices, FrightsTypes, FrightsViewer } from "./types.ts";
import { disguised } from "./unrevealed.ts";
import { percent, poolName } from "./words.ts";

/** Each character's specialty for their next answer. It is only this client's, until the answer is sent. */
const chosen = new Map<string, string>();

export function toggleSpecialty(actor: string, specialty?: string): void {
  if (specialty && chosen.get(actor) !== specialty) chosen.set(actor, specialty);
  else chosen.delete(actor);
  requestRedraw();
}

function commandFor({ id, card, actor, monster, status }: Chase, pool: Pool, specialty?: string): Command {
  if (status === "asked") return { type: "situation", chase: id, actor, monster, pool, specialty };
  return { type: "push", chase: id, after: card, pool, specialty, forPlayer: game.user.isGM };
}

function breakButton(viewer: FrightsViewer, { id, card, status }: Chase): Button {
  const label = status === "asked" ? labelled("dropAsk", undefined, id) : labelled("breakAway", "escape", id);
  return viewer.button(label, { type: "breakAway", chase: id, after: card });
}

function answerTo(viewer: FrightsViewer, chase: Chase, player: Player): Answer {
  const { state } = viewer;
  const monster = own(state.monsters, chase.monster);
  const actor = player.id;
  const picked = chosen.get(actor);
  const specialty = picked && own(player.specialties, picked) ? picked : undefined;
  const pushing = chase.status === "deciding";
  const pools = POOLS.map((pool) => {
    const dice = player.pools[pool].value;
    const chances = monster && oddsOf(state, player, pool, monster, specialty !== undefined);
    const label = t(pushing ? "Frights.pushWith" : "Frights.answerWith", { pool: poolName(pool) });
    const bonus = specialty && dice > 0 ? state.settings.specialtyDice : 0;
    return {
      ...viewer.button(
        { name: `${pool}-${actor}`, label, icon: `${pool}Empty` },
        commandFor(chase, pool, specialty),
      ),
      dice: plural("Frights.dice", dice + bonus),
      odds: chances
        ? t("Frights.odds", { win: percent(chances.win), wipeOut: percent(chances.wipeOut) })
        : t(dice > 0 ? "Frights.sureWin" : "Frights.sureLoss"),
    };
  });
  return {
    title: t(pushing ? "Frights.pushPrompt" : "Frights.answerPrompt", {
      name: player.name,
      monster: disguised(chase).monsterName,
    }),
    why: pools[0]?.why ?? null,
    pools: monster ? pools : [],
    bonus: plural("Frights.specialtyBonus", state.settings.specialtyDice),
    specialties: Object.entries(monster ? player.specialties : {}).map(([id, label]) => ({
      ...viewer.button({ name: `specialty-${id}`, label }, { type: "toggleSpecialty", actor, specialty: id }),
      pressed: String(id === specialty),
    })),
    leave: (pushing || !monster) && breakButton(viewer, chase),
  };
}

/** The Author's own words. */
function threatOf({ threat }: Chase): string {
  const [event] = readLog().find(({ id }) => id === threat)?.events ?? [];
  return event?.type === "threat" ? event.narration : "";
}

export function playerChoices(viewer: FrightsViewer, player: Player): FrightsTypes["characterChoices"] {
  const chase = viewer.state.night.chases.find(({ actor }) => actor === player.id);
  if (!chase) return { waiting: [], answer: null };
  const answer = answerTo(viewer, chase, player);
  // The pools themselves are the answers, so the notice has only what goes with them.
  const specialties = answer.specialties.map((each) => ({
    ...each,
    note: plural("Frights.extraDice", viewer.state.settings.specialtyDice),
  }));
  const buttons = [...specialties, ...(answer.leave ? [{ ...answer.leave, primary: true }] : [])];
  const text = chase.status === "asked" ? threatOf(chase) : "";
  return { waiting: [{ title: answer.title, text, buttons }], answer };
}

function chaseNotice(viewer: FrightsViewer, chase: Chase): Notice {
  const names = { name: chase.name, monster: chase.monsterName };
  const forThem = viewer.button(labelled("answerFor", undefined, chase.id), {
    type: "playAs",
    actor: chase.actor,
  });
  return {
    title: t("Frights.against", names),
    text: t(chase.status === "asked" ? "Frights.yetToAnswer" : "Frights.deciding", names),
    buttons: [forThem, breakButton(viewer, chase)],
  };
}

export function authorChoices(viewer: FrightsViewer): AuthorChoices {
  const { state } = viewer;
  const restore = (label: string, actor?: string): Button =>
    viewer.button(
      { name: `restore-${actor ?? "cast"}`, label, icon: "mend" },
      { type: "restorePools", actor },
    );
  const cast = castOf(state).map(({ id: actor, name, out }) => {
    const fate = {
      name: `fate-${actor}`,
      label: t(out ? "Frights.writeIn" : "Frights.writeOut", { name }),
      icon: out ? "comeback" : "dead",
    };
    const buttons = [
      restore(t("Frights.restore", { name }), actor),
      viewer.button(fate, { type: "writeOut", actor, out: !out }),
    ];
    return [actor, buttons] as const;
  });
  const monsters = tonightsMonsters(state).map(({ id: monster, name }) => {
    const label = { ...labelled("setSituation", "monstrousEmpty"), name: `threat-${monster}`, primary: true };
    const threaten = viewer.button(label, { type: "setSituation", monster });
    return [
      monster,
      [
        threaten,
        { ...restore(t("Frights.restoreIt"), monster), spoken: t("Frights.restore", { name }) },
        ...(state.night.revealed.includes(monster)
          ? []
          : [viewer.button(labelled("reveal", "appear", monster), { type: "reveal", actor: monster })]),
      ],
    ] satisfies [string, Button[]];
  });
  const refused = viewer.whyNot({ type: "freeMove", move: "noise" });
  return {
    waiting: state.night.chases.map((chase) => chaseNotice(viewer, chase)),
    ending: false,
    cast: Object.fromEntries(cast),
    restoreCast: restore(t("Frights.restoreCast")),
    monsters: Object.fromEntries(monsters),
    scares: SCARE_IDS.map((move) => viewer.button(scareLabel(move), { type: "chooseScare", move }, refused)),
  };
}
