// Reads the rules' state from the world's documents.
import { actorsWith, withModel, type With } from "../../foundry/documents.ts";
import { readScenes } from "../../foundry/scene/read.ts";
import { isOnScene } from "../../foundry/scene/whose-scene.ts";
import { castsPutAside, currentNight, nightFields, readNight } from "../../night/current.ts";
import { readOutline } from "../../night/outline.ts";
import { readAll } from "../../night/readings.ts";
import { playerNames, readRole } from "../../night/roles.ts";
import { isHeld } from "../../night/x-card.ts";
import type { Move } from "../../rules/scream/moves.ts";
import { emptyNight, type Character, type PlacedGear, type ScreamState } from "../../rules/scream/state.ts";
import { CharacterModel } from "./data/character.ts";
import { HorrorModel } from "./data/horror.ts";
import { GearModel, MoveModel } from "./data/items.ts";
import { readSettings } from "./settings.ts";

export type CharacterActor = With<Actor.Implementation, CharacterModel>;
export type HorrorActor = With<Actor.Implementation, HorrorModel>;

export function horrorActors(): HorrorActor[] {
  return actorsWith(HorrorModel);
}

/** The one that the GM chose or, failing that, the one on the active scene, or else the first. */
export function currentHorror(): HorrorActor | undefined {
  const horrors = horrorActors();
  const chosen = nightFields({ horror: "" }).horror;
  return (
    horrors.find(({ id }) => id === chosen) ??
    horrors.find((each) => isOnScene(each, game.scenes.active)) ??
    horrors[0]
  );
}

export function readCharacter(actor: CharacterActor): Character {
  const { skills, wounds, hope, side, killed, lastHit, usedMoves, conditions } = actor.system;
  const gear = withModel(actor.items, GearModel).map(
    ({ id, name, system }) =>
      [
        id,
        {
          name,
          state: system.state,
          foundAs: system.foundAs,
          ...(system.light !== "none" && { lit: system.lit }),
        },
      ] as const,
  );
  return {
    ...readRole(actor),
    wounds: wounds.value,
    hope: hope.value,
    side,
    killed,
    skills: { ...skills },
    lastHit: { ...lastHit },
    usedMoves: [...usedMoves],
    conditions: { ...conditions },
    gear: Object.fromEntries(gear),
  };
}

function readOwnMoves(horror: HorrorActor | undefined): Move[] {
  return withModel(horror?.items ?? [], MoveModel).map(({ id, name, system }) => ({
    id,
    name,
    ...system.toRule(),
  }));
}

function readPlacedGear(): PlacedGear[] {
  return withModel(game.items.contents as Item.Implementation[], GearModel)
    .filter(({ system }) => system.place.scene)
    .map(({ id: gear, name, system }) => ({ gear, name, from: null, ...system.place }));
}

export function readScream(now = Date.now()): ScreamState {
  const horror = currentHorror();
  return {
    night: readNight(emptyNight(), "scream"),
    characters: readAll(actorsWith(CharacterModel), readCharacter),
    players: playerNames(),
    ownMoves: readOwnMoves(horror),
    placedGear: readPlacedGear(),
    outline: readOutline(),
    menaces: horror ? [{ id: horror.id, name: horror.name }] : [],
    settings: readSettings(),
    held: isHeld(),
    aside: castsPutAside(),
    now,
    scenes: readScenes(horror ? [horror.id] : [], currentNight()?.id ?? ""),
  };
}
