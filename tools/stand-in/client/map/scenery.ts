/** What lies under the tokens: the picture, doors and notes. */
import { getProperty, textOf } from "../../shared/objects.ts";
import { button, fill, h } from "../apps/dom.ts";
import { openSheet } from "../apps/sheet-registry.ts";
import { DOOR_STATES, DOOR_TYPES } from "../core/constants.ts";
import { me } from "../core/session.ts";
import type { NoteDocument, Scene, WallDocument } from "../documents/scene.ts";
import { notifications } from "../page/notifications.ts";
import { words } from "../words.ts";
import { visibility } from "./perception.ts";

const DOOR_SYMBOLS = ["▮", "▯", "✕"];

export const pictureLayer = h("div");
export const markerLayer = h("div");

/** They are built when the scenery changes, and only taken in and out of the page as sight does. */
let markers: { element: HTMLElement; isSeen: () => boolean }[] = [];

function picture(scene: Scene): HTMLElement {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const source = (scene.shownLevel ?? scene)._source;
  const src = textOf(getProperty(source, "background.src"));
  const colour = textOf(source.backgroundColor ?? getProperty(source, "background.color"));
  const style = `left:${sceneX}px; top:${sceneY}px; width:${sceneWidth}px; height:${sceneHeight}px; background:${colour}`;
  return src ? h("img", { class: "map-picture", style, src, alt: scene.name }) : h("div", { style });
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

function doorsOf({ walls }: Scene): typeof markers {
  return walls
    .filter((wall) => wall.door === DOOR_TYPES.DOOR || (wall.door === DOOR_TYPES.SECRET && me().isGM))
    .map((wall) => {
      const [x1, y1, x2, y2] = wall.c;
      const isSeen = (): boolean => visibility.testVisibility({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 });
      return { element: door(wall), isSeen };
    });
}

function pin(note: NoteDocument): (typeof markers)[number] {
  const { id, x, y, label } = note;
  const target = note.page ?? note.entry;
  const element = button("i", () => target && openSheet(target), {
    class: "map-note",
    style: `left:${x}px; top:${y}px`,
    "data-note-id": id,
    "aria-label": label,
    title: label,
  });
  const isSeen = (): boolean =>
    (target?.testUserPermission(me(), "LIMITED") ?? true) &&
    (note.global || visibility.testVisibility(note, { tolerance: note.iconSize / 4 }));
  return { element, isSeen };
}

export function buildScenery(scene: Scene | undefined): void {
  fill(pictureLayer, scene && picture(scene));
  fill(markerLayer);
  markers = scene ? [...doorsOf(scene), ...scene.notes.contents.map(pin)] : [];
}

export function drawMarkers(): void {
  for (const { element, isSeen } of markers) {
    if (!isSeen()) element.remove();
    else if (!element.isConnected) markerLayer.append(element);
  }
}
