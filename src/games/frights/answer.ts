// The choice that a chase puts to its player, the same on a card and on a sheet.
import { button, type Button } from "../../ui/buttons.ts";
import { me } from "../../foundry/socket.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { orderButton } from "../../night/orders.ts";
import { plays } from "../../rules/shared/cast.ts";
import type { SituationRequest } from "../../rules/frights/commands.ts";
import { oddsOf } from "../../rules/frights/rounds.ts";
import { POOLS, type Chase, type FrightsState, type Player, type Pool } from "../../rules/frights/state.ts";
import { own } from "../../rules/shared/rules.ts";
import type { FrightsWish } from "./intents.ts";
import { percent, poolName } from "./words.ts";

/** Each character's specialty for their next answer. It is only this client's, until the answer is sent. */
const chosen = new Map<string, string>();

export function toggleSpecialty(actor: string, specialty?: string): void {
  if (specialty && chosen.get(actor) !== specialty) chosen.set(actor, specialty);
  else chosen.delete(actor);
  requestRedraw();
}

function requestFor(
  { id, card, actor, monster, status }: Chase,
  pool: Pool,
  specialty?: string,
): SituationRequest {
  if (status === "asked") return { type: "situation", chase: id, actor, monster, pool, specialty };
  return { type: "push", chase: id, after: card, pool, specialty, forPlayer: game.user.isGM };
}

export function breakButton({ id, card, status }: Chase): Button {
  const label = t(status === "asked" ? "Button.dropAsk" : "Button.breakAway");
  return orderButton(
    { name: `break-${id}`, label, ...(status !== "asked" && { icon: "escape" }) },
    { type: "breakAway", chase: id, after: card },
  );
}

export function answerView(state: FrightsState, chase: Chase, player: Player): object {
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
      ...orderButton(
        { name: `${pool}-${actor}`, label, icon: `${pool}Empty` },
        requestFor(chase, pool, specialty),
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
      monster: chase.monsterName,
    }),
    why: pools[0]?.why,
    pools: monster ? pools : [],
    bonus: plural("Frights.specialtyBonus", state.settings.specialtyDice),
    specialties: Object.entries(monster ? player.specialties : {}).map(([id, label]) => {
      const wish: FrightsWish = { type: "toggleSpecialty", actor, specialty: id };
      return { ...button({ name: `specialty-${id}`, label }, wish, null), pressed: String(id === specialty) };
    }),
    leave: (pushing || !monster) && breakButton(chase),
  };
}

/** On a card, only the player is asked. The Author can answer for them from their sheet. */
export function answersOnCard(state: FrightsState, chases: Chase[]): object[] {
  return chases.flatMap((chase) => {
    const player = own(state.characters, chase.actor);
    return player && plays(player, me()) ? [answerView(state, chase, player)] : [];
  });
}
