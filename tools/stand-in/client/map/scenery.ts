/** What lies under the tokens: the picture, the light, doors and notes. */
import { getProperty, textOf } from "../../shared/objects.ts";
import { button, h } from "../apps/dom.ts";
import { openSheet } from "../apps/sheet-registry.ts";
import { DOOR_STATES, DOOR_TYPES } from "../core/constants.ts";
import { me } from "../core/session.ts";
import type { Level, Scene, WallDocument } from "../documents/scene.ts";
import { notifications } from "../page/notifications.ts";
import { words } from "../words.ts";

const LIGHT_MAP_WIDTH = 800;
/** Full darkness still shows the map, since there is no vision to see it by. */
const DEEPEST_SHADE = 0.72;
const DOOR_SYMBOLS = ["▮", "▯", "✕"];

export function shownLevel(scene: Scene): Level | undefined {
  return scene.levels?.get(scene.initialLevel) ?? scene.levels?.contents[0];
}

function picture(scene: Scene): HTMLElement {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const source = (shownLevel(scene) ?? scene)._source;
  const src = textOf(getProperty(source, "background.src"));
  const colour = textOf(source.backgroundColor ?? getProperty(source, "background.color"));
  const style = `left:${sceneX}px; top:${sceneY}px; width:${sceneWidth}px; height:${sceneHeight}px; background:${colour}`;
  return src ? h("img", { class: "map-picture", style, src, alt: scene.name }) : h("div", { style });
}

function lighting(scene: Scene): HTMLElement {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size, distance } = scene.dimensions;
  const scale = LIGHT_MAP_WIDTH / sceneWidth;
  const style = `left:${sceneX}px; top:${sceneY}px; width:${sceneWidth}px; height:${sceneHeight}px`;
  const canvas = h("canvas", {
    class: "map-lighting",
    "data-lit": scene.lights.filter(({ hidden }) => !hidden).length,
    style,
    width: LIGHT_MAP_WIDTH,
    height: Math.ceil(sceneHeight * scale),
  });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.setTransform(scale, 0, 0, scale, -sceneX * scale, -sceneY * scale);
  context.fillStyle = `rgb(4 6 16 / ${scene.environment.darknessLevel * DEEPEST_SHADE})`;
  context.fillRect(sceneX, sceneY, sceneWidth, sceneHeight);

  const { hue, intensity } = scene.environment.dark;
  context.fillStyle = `hsl(${hue}turn 100% 22% / ${intensity * DEEPEST_SHADE})`;
  context.fillRect(sceneX, sceneY, sceneWidth, sceneHeight);

  // First cut the lights out of the dark, then tint them.
  for (const pass of ["destination-out", "source-over"] as const) {
    context.globalCompositeOperation = pass;
    for (const { x, y, config } of scene.lights.filter(({ hidden }) => !hidden)) {
      const radius = (Math.max(config.dim, config.bright) * size) / distance;
      const colour = config.color ?? "#ffe9c2";
      const glow = context.createRadialGradient(x, y, 0, x, y, radius);
      glow.addColorStop(0, pass === "source-over" ? `${colour}30` : colour);
      glow.addColorStop(1, `${colour}00`);
      context.fillStyle = glow;
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
  }
  return canvas;
}

function door(wall: WallDocument): HTMLElement {
  const { CLOSED, OPEN, LOCKED } = DOOR_STATES;
  const [x1, y1, x2, y2] = wall.c;
  // Players find out that a door is locked by trying it.
  const state = wall.ds === LOCKED && !me().isGM ? CLOSED : wall.ds;
  const swing = (): unknown =>
    wall.ds === LOCKED
      ? notifications.info(words.doorLocked)
      : wall.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
  const element = button(DOOR_SYMBOLS[state], swing, {
    class: "map-door",
    style: `left:${(x1 + x2) / 2}px; top:${(y1 + y2) / 2}px`,
    "data-wall-id": wall.id,
    "data-state": state,
    "aria-label": words.doors[state],
    title: words.doors[state],
  });
  element.addEventListener("contextmenu", () => {
    if (me().isGM && wall.ds !== OPEN) void wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
  });
  return element;
}

export function scenery(scene: Scene): HTMLElement[] {
  const doors = scene.walls.filter(
    (wall) => wall.door === DOOR_TYPES.DOOR || (wall.door === DOOR_TYPES.SECRET && me().isGM),
  );
  const notes = scene.notes.contents.flatMap(({ id, x, y, label, page, entry }) => {
    const target = page ?? entry;
    if (target && !target.testUserPermission(me(), "LIMITED")) return [];
    const attributes = { class: "map-note", style: `left:${x}px; top:${y}px`, "data-note-id": id };
    return button("i", () => target && openSheet(target), {
      ...attributes,
      "aria-label": label,
      title: label,
    });
  });
  return [picture(scene), lighting(scene), ...doors.map(door), ...notes];
}
