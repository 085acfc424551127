import { findRooms } from "./rooms/find.ts";

const at = (column, row) => ({ x: column * 100, y: row * 100 });

export const middle = (column, row) => at(column + 0.5, row + 0.5);
export const uuid = (kind, id, scene = "cabin") => `Scene.${scene}.${kind}.${id}`;

export function wall(id, [x1, y1, x2, y2], more) {
  return { id, from: at(x1, y1), to: at(x2, y2), door: null, secret: false, ...more };
}

export function token(id, column, row, more) {
  const plain = { actor: id, isHorror: false, apparition: false, body: false, hidden: false, rotation: 0 };
  return { id, ...at(column, row), width: 100, height: 100, ...plain, ...more };
}

/** Ten squares by ten, with a wall along the top of row 3 that has a door at column 5. */
export function makeScene(more) {
  const tint = { hue: 0, intensity: 0 };
  return {
    id: "cabin",
    bounds: { x: 0, y: 0, width: 1000, height: 1000 },
    gridSize: 100,
    squares: true,
    walls: [
      wall("west", [0, 3, 5, 3]),
      wall("door", [5, 3, 6, 3], { door: "open" }),
      wall("east", [6, 3, 10, 3]),
      wall("panel", [9, 8, 9, 9], { door: "closed", secret: true }),
    ],
    lights: [{ id: "bulb", ...middle(5, 5), off: false }],
    tokens: [token("ana", 2, 3), token("ben", 5, 6), token("it", 9, 0, { isHorror: true, hidden: true })],
    mood: { darknessLevel: 0.35, base: tint, dark: tint },
    daylight: false,
    ...more,
  };
}

export function scenesOf(scene, music = []) {
  const rooms = findRooms({ ...scene, pins: [] });
  return {
    active: scene.id,
    hasHorror: true,
    isOpenTo: () => true,
    get: (id) => (id === scene.id ? scene : undefined),
    holding: (id) => (scene.tokens.some(({ actor }) => actor === id) ? scene : undefined),
    roomsOf: () => rooms,
    music: () => music,
  };
}

/** Does to a scene what the host would. */
export function applyEdits(scene, edits) {
  for (const { kind, id, after } of edits) {
    const thing = [...scene.walls, ...scene.lights, ...scene.tokens].find((each) => each.id === id);
    if (kind === "mood" || kind === "daylight") scene[kind] = after;
    else if (kind === "door" || kind === "hidden") thing[kind] = after;
    else if (kind === "lampOff") thing.off = after;
    else if (kind === "position") Object.assign(thing, after);
    else if (kind === "apparition") {
      scene.tokens = scene.tokens.filter((each) => each !== thing);
      if (after) scene.tokens.push(token(id, 0, 0, { ...after, isHorror: true, apparition: true }));
    }
  }
}
