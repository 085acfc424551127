// Reads the rules' state from the world's documents, and keeps statuses in step with it.
import { actorsWith, withModel, type With } from "../../foundry/documents.ts";
import { readScenes } from "../../foundry/scene/read.ts";
import { Count } from "../../foundry/settings.ts";
import { DEAD } from "../../foundry/statuses.ts";
import { castsPutAside, currentNight, isShelved, nightFields, readNight } from "../../night/current.ts";
import { readOutline } from "../../night/outline.ts";
import { readAll } from "../../night/readings.ts";
import { publicName, readRole } from "../../night/roles.ts";
import { isHeld } from "../../night/x-card.ts";
import {
  DEFAULT_FRIGHTS_SETTINGS,
  emptyFrightsNight,
  tonightsMonsters,
  type Dice,
  type FrightsState,
  type Monster,
  type Player,
} from "../../rules/frights/state.ts";
import { emptyFilm } from "../../rules/shared/film.ts";
import { FrightsCharacterModel, MonsterModel, SpecialtyModel } from "./data.ts";

export type FrightsActor = With<Actor.Implementation, FrightsCharacterModel>;
export type MonsterActor = With<Actor.Implementation, MonsterModel>;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.specialties": number;
    "scream-the-horror.specialtyDice": number;
  }
}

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
  const isOnMap = game.scenes.active?.tokens.some(({ actorId, hidden }) => actorId === actor.id && !hidden);
  return {
    id: actor.id,
    name: publicName(actor),
    monstrous: { ...actor.system.monstrous },
    shelved: isShelved(actor),
    hiddenFrom: isOnMap
      ? []
      : game.users.filter((user) => !actor.testUserPermission(user, "LIMITED")).map(({ id }) => id),
  };
}

export function readFrights(): FrightsState {
  const monsters = Object.fromEntries(
    actorsWith(MonsterModel).map((actor) => [actor.id, readMonster(actor)]),
  );
  const menaces = tonightsMonsters({ monsters });
  return {
    night: readNight(emptyFrightsNight(), "frights"),
    characters: readAll(actorsWith(FrightsCharacterModel), readPlayer),
    monsters,
    menaces,
    outline: readOutline(),
    scenes: readScenes(
      menaces.map(({ id }) => id),
      currentNight()?.id ?? "",
    ),
    settings: { specialties: specialties.value, specialtyDice: specialtyDice.value },
    held: isHeld(),
    aside: castsPutAside(),
  };
}

/** The one that appears on a map where no monster has a token. */
export function firstMonster(): Actor | undefined {
  return game.actors.get(tonightsMonsters(readFrights())[0]?.id ?? "");
}

async function syncStatuses(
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

export async function syncPools(): Promise<void> {
  const { unfound } = nightFields(emptyFilm());
  for (const actor of actorsWith(FrightsCharacterModel)) {
    const { pools, out } = actor.system;
    await syncStatuses(actor, pools, out && !unfound.some((body) => body.actor === actor.id));
  }
  for (const actor of actorsWith(MonsterModel))
    await syncStatuses(actor, { monstrous: actor.system.monstrous });
}
