import { DEFAULT_FRIGHTS_SETTINGS, emptyFrightsNight, POOLS } from "./state.ts";

/** Ivy and Jon have five dice in each pool, unless `ivy` says otherwise; the Slime has `monstrous`. */
export function makeFrightsState({ ivy = {}, monstrous = 6 } = {}) {
  const player = (id, values) => ({
    id,
    name: id,
    pools: Object.fromEntries(POOLS.map((pool) => [pool, { value: values[pool] ?? 5, max: 5 }])),
    specialties: { chem: "Chemistry" },
    out: false,
    available: false,
    owners: [`${id}User`],
    sharedWith: [],
    assignedTo: null,
  });
  return {
    night: emptyFrightsNight(),
    characters: { ivy: player("ivy", ivy), jon: player("jon", {}) },
    monsters: { slime: { id: "slime", name: "Slime", monstrous: { value: monstrous, max: 6 } } },
    settings: { ...DEFAULT_FRIGHTS_SETTINGS },
    held: false,
  };
}
