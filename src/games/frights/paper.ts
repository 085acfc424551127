// Frights! on paper: a character on the front, and the Author's side on the back.
import * as v from "valibot";
import { t } from "../../foundry/i18n.ts";
import { entryOf, itemsOf, type Paper, type PaperActor, record, whole } from "../../night/paper.ts";
import { SCARE_IDS } from "../../rules/frights/scares.ts";
import { type Dice, DICE_TO_DIVIDE, MOST_DICE, type Pool, POOLS } from "../../rules/frights/state.ts";
import { poolView } from "./sheets/pool.ts";
import { poolName, scareName } from "./words.ts";

/** The most that one pool can be given, when each of the others has one die. */
const BLANK_DICE = DICE_TO_DIVIDE - POOLS.length + 1;
const BLANK_MONSTERS = 3;

const RULES = ["situation", "roll", "damage", "empty", "afterwards"] as const;
const RULINGS = ["pools", "specialties", "damage", "ties", "several", "restoring"] as const;

const Stored = record({ value: whole(0, MOST_DICE, MOST_DICE), max: whole(1, MOST_DICE, 0) });
const Pools = record({ pools: record({}) });

/** A pool that the actor lacks has a `max` of 0. */
function diceOf({ system }: PaperActor, pool: Pool | "monstrous"): Dice {
  return v.parse(Stored, pool === "monstrous" ? system.monstrous : v.parse(Pools, system).pools[pool]);
}

function poolOnPaper(pool: Pool | "monstrous", dice?: Dice): object {
  return { ...poolView(pool, dice?.max ? dice : { value: BLANK_DICE, max: BLANK_DICE }), size: dice?.max };
}

export const paper: Paper = {
  sheet: (character, markup) => ({
    front: {
      pools: POOLS.map((pool) => poolOnPaper(pool, diceOf(character, pool))),
      divide:
        POOLS.some((pool) => !diceOf(character, pool).max) && t("Frights.divide", { total: DICE_TO_DIVIDE }),
      rules: RULES.map((id) => markup(t(`Guide.frights.rules.${id}`))),
    },
    carried: { title: t("Frights.specialties"), entries: itemsOf(character, "specialty").map(entryOf) },
    back: {
      rule: markup(t("Guide.frights.rules.monster")),
      monsters: Array.from({ length: BLANK_MONSTERS }, () => poolOnPaper("monstrous")),
      rulings: RULINGS.map((id) => markup(t(`Guide.frights.rulings.${id}`))),
      advice: [t("Guide.frights.rulings.monstrous"), t("Guide.frights.advice.threats")].map(markup),
      scares: SCARE_IDS.map((id) => ({ id, name: scareName(id) })),
    },
    advice: markup(t("Guide.frights.rulings.specialties")),
    credit: markup(t("Guide.frights.picture.credit")),
  }),
  profile: (actor) => ({
    figures: [...POOLS, "monstrous" as const].flatMap((pool) => {
      const { max } = diceOf(actor, pool);
      return max ? { label: poolName(pool), value: String(max) } : [];
    }),
    entries: itemsOf(actor, "specialty").map(entryOf),
  }),
};
