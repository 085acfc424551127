const at = (column, row) => ({ x: column * 100, y: row * 100 });

export const middle = (column, row) => at(column + 0.5, row + 0.5);
export const uuid = (kind, id, scene = "cabin") => `Scene.${scene}.${kind}.${id}`;

export function wall(id, [x1, y1, x2, y2], more) {
  return { id, from: at(x1, y1), to: at(x2, y2), door: null, secret: false, ...more };
}

export function figure(id, column, row, more) {
  const plain = { actor: id, isHorror: false, apparition: false, hidden: false, rotation: 0 };
  return { id, ...at(column, row), width: 100, height: 100, ...plain, ...more };
}

/** Ten squares by ten, with a wall along the top of row 3 that has a door at column 5. */
export function makeStage(more) {
  const tint = { hue: 0, intensity: 0 };
  return {
    id: "cabin",
    bounds: { x: 0, y: 0, width: 1000, height: 1000 },
    gridSize: 100,
    squares: true,
    barriers: [
      wall("west", [0, 3, 5, 3]),
      wall("door", [5, 3, 6, 3], { door: "open" }),
      wall("east", [6, 3, 10, 3]),
      wall("panel", [9, 8, 9, 9], { door: "closed", secret: true }),
    ],
    lamps: [{ id: "bulb", ...middle(5, 5), off: false }],
    figures: [figure("ana", 2, 3), figure("ben", 5, 6), figure("it", 9, 0, { isHorror: true, hidden: true })],
    mood: { darknessLevel: 0.35, base: tint, dark: tint },
    ...more,
  };
}

export function sceneryOf(stage, music = []) {
  return {
    active: stage.id,
    hasHorror: true,
    stage: (id) => (id === stage.id ? stage : undefined),
    music: () => music,
  };
}

/** Does to a stage what the host does to a scene. */
export function applyEdits(stage, edits) {
  for (const { kind, id, after } of edits) {
    const thing = [...stage.barriers, ...stage.lamps, ...stage.figures].find((each) => each.id === id);
    if (kind === "mood") stage.mood = after;
    else if (kind === "door" || kind === "hidden") thing[kind] = after;
    else if (kind === "lampOff") thing.off = after;
    else if (kind === "position") Object.assign(thing, after);
    else if (kind === "apparition") {
      stage.figures = stage.figures.filter((each) => each !== thing);
      if (after) stage.figures.push(figure(id, 0, 0, { ...after, isHorror: true, apparition: true }));
    }
  }
}
