import {
  ActorModel,
  characterToken,
  dropNonNumbers,
  type PreCreate,
  type PreUpdate,
} from "../../foundry/actor-model.ts";
import {
  barPaths,
  choice,
  flag,
  group,
  html,
  integer,
  keyed,
  list,
  text,
  textOrNull,
  type Schema,
} from "../../foundry/fields.ts";
import {
  DEFAULT_MONSTROUS,
  DICE_TO_DIVIDE,
  MOST_DICE,
  POOLS,
  type Dice,
  type Pool,
} from "../../rules/frights/state.ts";

const EVEN_SHARE = DICE_TO_DIVIDE / POOLS.length;

function poolField(dice: number): ReturnType<typeof group> {
  return group({
    value: integer(dice, { min: 0, max: MOST_DICE }),
    max: integer(dice, { min: 1, max: MOST_DICE }),
  });
}

/** A schema cannot hold one field to another, so an edit that would leave a pool over-full is trimmed here. */
function trim(edit: Partial<Dice> | undefined, now: Dice): void {
  const max = Math.max(1, edit?.max ?? now.max);
  if (edit && (edit.value ?? now.value) > max) edit.value = max;
}

function full(pool: unknown): object {
  const { max } = Object(pool) as Partial<Dice>;
  return max === undefined ? {} : { value: max, max };
}

export class FrightsCharacterModel extends ActorModel {
  declare pools: Record<Pool, Dice>;
  declare out: boolean;
  declare available: boolean;
  declare tagline: string;
  declare notes: string;

  static override defineSchema(): Schema {
    return {
      pools: keyed(POOLS, () => poolField(EVEN_SHARE)),
      out: flag(),
      available: flag(),
      tagline: text(),
      notes: html(),
    };
  }

  static withoutPlay(
    { out, pools, ...written }: Record<string, unknown>,
    played: boolean,
  ): Record<string, unknown> {
    const refilled = Object.entries(Object(pools) as object).map(
      ([pool, dice]) => [pool, full(dice)] as const,
    );
    return { ...written, pools: Object.fromEntries(refilled), ...(played && { available: true }) };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    dropNonNumbers(
      source,
      POOLS.flatMap((pool) => barPaths(`pools.${pool}`)),
    );
    return super.migrateData(source);
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.applyTokenDefaults(args[0], characterToken("pools.fight", "pools.flight"));
    return undefined;
  }

  protected override _preUpdate(...args: PreUpdate): Promise<boolean | undefined> {
    const { system } = args[0] as { system?: { pools?: Partial<Record<Pool, Partial<Dice>>> } };
    for (const pool of POOLS) trim(system?.pools?.[pool], this.pools[pool]);
    return super._preUpdate(...args);
  }
}

export class MonsterModel extends ActorModel {
  declare monstrous: Dice;
  declare description: string;
  declare notes: string;

  static override defineSchema(): Schema {
    return { monstrous: poolField(DEFAULT_MONSTROUS), description: html(), notes: html() };
  }

  static withoutPlay({ monstrous, ...written }: Record<string, unknown>): Record<string, unknown> {
    return { ...written, monstrous: full(monstrous) };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    dropNonNumbers(source, barPaths("monstrous"));
    return super.migrateData(source);
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.applyTokenDefaults(args[0], {
      actorLink: true,
      lockRotation: true,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "monstrous" },
      bar2: { attribute: null },
    });
    return undefined;
  }

  protected override _preUpdate(...args: PreUpdate): Promise<boolean | undefined> {
    trim((args[0] as { system?: { monstrous?: Partial<Dice> } }).system?.monstrous, this.monstrous);
    return super._preUpdate(...args);
  }
}

export class SpecialtyModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  declare description: string;

  static override defineSchema(): Schema {
    return { description: html() };
  }
}

export function chaseSchema(): Schema {
  const dice = (): ReturnType<typeof list> => list(integer(1));
  const round = {
    pool: choice(POOLS),
    specialty: text(),
    character: dice(),
    monster: dice(),
    had: integer(0),
    monsterHad: integer(0),
  };
  return {
    id: text(),
    threat: textOrNull(),
    card: textOrNull(),
    actor: text(),
    name: text(),
    monster: text(),
    monsterName: text(),
    rounds: list(group(round)),
    audience: list(text()),
    status: choice(["asked", "deciding", "over"]),
  };
}
