// Small scenes, each in the shape that one exporter gives.

/** Dungeon Alchemist writes the field names that Foundry had before version 9. */
export function boathouse(changes = {}) {
  return {
    ...{ name: "Boathouse", width: 900, height: 600, grid: 150, padding: 0.25, shiftX: 0, shiftY: 0 },
    ...{ gridDistance: 5, gridUnits: "ft", globalLight: true, darkness: 0.2, img: null },
    walls: [
      { c: [450, 300, 750, 300], move: 1, sense: 1, sound: 1, door: 0 },
      { c: [750, 300, 900, 300], move: 1, sense: 1, sound: 1, door: 1 },
      { c: [900, 300, 900, 600], move: 1, sense: 0, sound: 1, door: 0 },
      { c: [450, 300, 450.4, 599.6], move: 1, sense: 2, sound: 0, door: 0 },
    ],
    lights: [{ x: 600.2, y: 450, dim: 15, bright: 7.5, tintColor: "#FFC080", tintAlpha: 0.05 }],
    ...changes,
  };
}

export function cellar13(changes = {}) {
  return {
    ...{ _id: "cellar0000000000", name: "Cellar", width: 800, height: 600, padding: 0, active: true },
    background: { src: "worlds/old/cellar.webp" },
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    environment: { darknessLevel: 0.8, globalLight: { enabled: false } },
    walls: [{ c: [100, 100, 200, 100], move: 20, sight: 20, light: 20, sound: 20, door: 1, ds: 2 }],
    lights: [{ x: 300, y: 300, walls: true, config: { dim: 20, bright: 10, color: "#ff0000", alpha: 0.3 } }],
    notes: [{ x: 300, y: 200, text: "Coal hole", entryId: "goneJournal00000", pageId: "gonePage00000000" }],
    _stats: { coreVersion: "13.346" },
    ...changes,
  };
}

/** The attic comes first in the list, and the scene opens on the ground floor. */
export function house14(changes = {}) {
  const [attic, ground] = ["attic00000000000", "ground0000000000"];
  const { background: _, walls, ...scene } = cellar13();
  return {
    ...scene,
    name: "House",
    levels: [
      { _id: attic, name: "Attic", background: { src: "worlds/old/attic.webp" } },
      { _id: ground, name: "Ground", background: { src: "worlds/old/ground.webp" } },
    ],
    initialLevel: ground,
    walls: [[], [ground], [attic]].map((levels) => ({ ...walls[0], levels })),
    _stats: { coreVersion: "14.360" },
    ...changes,
  };
}
