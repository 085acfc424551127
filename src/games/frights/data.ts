import {
  barPaths,
  choice,
  flag,
  group,
  html,
  integer,
  keyed,
  list,
  sound,
  text,
  textOrNull,
  type Field,
  type Schema,
} from "../../foundry/fields.ts";
import {
  ActorModel,
  characterToken,
  dropNonNumbers,
  ItemModel,
  type PreCreate,
  type PreUpdate,
  type TokenDefaults,
} from "../../foundry/models.ts";
import { markIfSpare, roleSchema, type RoleData } from "../../night/roles.ts";
import {
  DEFAULT_MONSTROUS,
  DICE_TO_DIVIDE,
  MOST_DICE,
  POOLS,
  type Chase,
  type Dice,
  type FrightsNight,
  type Monster,
  type Player,
  type Pool,
  type Round,
} from "../../rules/frights/state.ts";
import type { Role } from "../../rules/shared/cast.ts";
import type { Film } from "../../rules/shared/film.ts";
import type { SoundFile } from "../../rules/shared/sounds.ts";

const EVEN_SHARE = DICE_TO_DIVIDE / POOLS.length;

function poolField(dice: number): Field<Dice> {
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

function full(pool: unknown): Partial<Dice> {
  const { max } = Object(pool) as Partial<Dice>;
  return max === undefined ? {} : { value: max, max };
}

interface PlayerData extends Omit<Player, keyof Role | "specialties">, RoleData {}

export interface FrightsCharacterModel extends PlayerData {}

export class FrightsCharacterModel extends ActorModel {
  static override defineSchema(): Schema<PlayerData> {
    return {
      pools: keyed(POOLS, () => poolField(EVEN_SHARE)),
      out: flag(),
      ...roleSchema(),
    };
  }

  static withoutPlay(
    { out, pools, spare, loans, ...written }: Record<string, unknown>,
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

  protected override tokenDefaults(): TokenDefaults {
    return characterToken("pools.fight", "pools.flight");
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    markIfSpare(this.parent, args);
    return super._preCreate(...args);
  }

  protected override _preUpdate(...args: PreUpdate): Promise<boolean | undefined> {
    const { system } = args[0] as { system?: { pools?: Partial<Record<Pool, Partial<Dice>>> } };
    for (const pool of POOLS) trim(system?.pools?.[pool], this.pools[pool]);
    return super._preUpdate(...args);
  }
}

interface MonsterData extends Pick<Monster, "monstrous"> {
  description: string;
  notes: string;
  /** Its signature. */
  sound: SoundFile;
}

export interface MonsterModel extends MonsterData {}

export class MonsterModel extends ActorModel {
  static override defineSchema(): Schema<MonsterData> {
    return { monstrous: poolField(DEFAULT_MONSTROUS), description: html(), notes: html(), sound: sound() };
  }

  static withoutPlay({ monstrous, ...written }: Record<string, unknown>): Record<string, unknown> {
    return { ...written, monstrous: full(monstrous) };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    dropNonNumbers(source, barPaths("monstrous"));
    return super.migrateData(source);
  }

  protected override tokenDefaults(): TokenDefaults {
    return {
      actorLink: true,
      lockRotation: true,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "monstrous" },
      bar2: { attribute: null },
    };
  }

  protected override _preUpdate(...args: PreUpdate): Promise<boolean | undefined> {
    trim((args[0] as { system?: { monstrous?: Partial<Dice> } }).system?.monstrous, this.monstrous);
    return super._preUpdate(...args);
  }
}

export class SpecialtyModel extends ItemModel {
  declare description: string;

  static override defineSchema(): Schema<{ description: string }> {
    return { description: html() };
  }
}

export function frightsNightSchema(): Schema<Omit<FrightsNight, keyof Film>> {
  return { chases: list(group(chaseSchema())) };
}

export function chaseSchema(): Schema<Chase> {
  const round: Schema<Round> = {
    pool: choice(POOLS),
    specialty: text(),
    character: list(integer(1)),
    monster: list(integer(1)),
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
