// Reads the rules' table from the world's documents, and keeps tokens in step with it.
import { Count } from "../../foundry/house-rules.ts";
import { DEAD } from "../../foundry/statuses.ts";
import { actorsWith, publicName, readNight, readRole, withModel, type With } from "../../night/world.ts";
import {
  DEFAULT_FRIGHTS_SETTINGS,
  emptyFrightsNight,
  POOLS,
  type Dice,
  type FrightsState,
  type Monster,
  type Player,
} from "../../rules/frights/state.ts";
import { isHeld } from "../../night/x-card.ts";
import { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./models.ts";

export type FrightsActor = With<Actor.Implementation, FrightsCharacterModel>;
export type MonsterActor = With<Actor.Implementation, MonsterModel>;

export const EMPTY_STATUSES = [...POOLS, "monstrous"].map((pool) => `${pool}Empty`);

const specialties = new Count("specialties", DEFAULT_FRIGHTS_SETTINGS.specialties, 6);
const specialtyDice = new Count("specialtyDice", DEFAULT_FRIGHTS_SETTINGS.specialtyDice, 3);

export function registerFrightsSettings(): void {
  specialties.register();
  specialtyDice.register();
}

export function readPlayer(actor: FrightsActor): Player {
  const { pools, out } = actor.system;
  const named = withModel(actor.items, SpecialtyModel).map(({ id, name }) => [id, name] as const);
  return { ...readRole(actor), pools: structuredClone(pools), out, specialties: Object.fromEntries(named) };
}

function readMonster(actor: MonsterActor): Monster {
  return { id: actor.id, name: publicName(actor), monstrous: { ...actor.system.monstrous } };
}

export function readFrights(): FrightsState {
  return {
    night: readNight(emptyFrightsNight(), "frights"),
    characters: Object.fromEntries(
      actorsWith(FrightsCharacterModel).map((actor) => [actor.id, readPlayer(actor)]),
    ),
    monsters: Object.fromEntries(actorsWith(MonsterModel).map((actor) => [actor.id, readMonster(actor)])),
    settings: { specialties: specialties.value, specialtyDice: specialtyDice.value },
    held: isHeld(),
  };
}

async function mirror(
  actor: Actor.Implementation,
  pools: Record<string, Dice>,
  out?: boolean,
): Promise<void> {
  const wanted = Object.entries(pools).map(([pool, { value }]): [string, boolean] => [
    `${pool}Empty`,
    value === 0,
  ]);
  if (out !== undefined) wanted.push([DEAD, out]);
  for (const [status, active] of wanted) {
    if (actor.statuses.has(status) !== active) await actor.showStatus(status, active);
  }
}

export async function mirrorPools(): Promise<void> {
  for (const actor of actorsWith(FrightsCharacterModel))
    await mirror(actor, actor.system.pools, actor.system.out);
  for (const actor of actorsWith(MonsterModel)) await mirror(actor, { monstrous: actor.system.monstrous });
}
