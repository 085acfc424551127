// The world as a night finds it: three scenarios, and for each player a character in each game.
import { emptyFrightsNight, POOLS, type Player } from "../../src/rules/frights/state.ts";
import type { Role } from "../../src/rules/shared/cast.ts";
import { skillsFrom } from "../../src/rules/scream/skills.ts";
import { emptyNight, NO_HIT, noConditions, type Character } from "../../src/rules/scream/state.ts";
import type { Chance } from "./chance.ts";
import { PLAYERS, type GameId, type Night, type World } from "./world.ts";

/** The two of S.C.R.E.A.M share their Characters, as when a GM keeps the cast. */
const SCENARIOS: Record<string, GameId> = { rink: "scream", lanes: "scream", cellar: "frights" };

function role(id: string, user: string): Role {
  return { id, name: id, available: false, owners: [user], sharedWith: [], assignedTo: null };
}

function character(user: string, chance: Chance): Character {
  return {
    ...role(`${user}Screams`, user),
    skills: skillsFrom([2, 0, 1, 1, 0, -1]),
    wounds: chance.pick([0, 1, 2, 3, 4, 4, 5]),
    hope: chance.below(6),
    side: "living",
    killed: false,
    lastHit: { ...NO_HIT },
    usedMoves: [],
    conditions: noConditions(),
    gear: {},
  };
}

function player(user: string, chance: Chance): Player {
  const pools = Object.fromEntries(POOLS.map((pool) => [pool, { value: chance.below(6), max: 5 }]));
  return { ...role(`${user}Flees`, user), pools: pools as Player["pools"], specialties: {}, out: false };
}

export function newWorld(chance: Chance): World {
  const first = chance.pick(["rink", "cellar"]);
  const nights = Object.entries(SCENARIOS).map(([id, game]): Night => ({
    id,
    number: id === first ? 2 : 1,
    game,
    scream: emptyNight(),
    frights: emptyFrightsNight(),
    log: {},
    receipts: {},
  }));
  const actors = [
    ...PLAYERS.flatMap(({ id }) => [character(id, chance), player(id, chance)]),
    { id: "slime", name: "slime", monstrous: { value: 6, max: 6 } },
  ];
  return { nights, actors: Object.fromEntries(actors.map((each) => [each.id, each])), heldSince: null };
}
