import { escapeHTML } from "../../../foundry/html.ts";
import { t } from "../../../foundry/i18n.ts";
import { inBackground } from "../../../foundry/system.ts";
import { placeName, sceneInView } from "../../../night/rooms.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { placeAt } from "../../../rules/scene/whereabouts.ts";

/** The `dropCanvasData` hook. A GM places gear by dragging it from the Items tab onto the map. */
export function onMapDrop(
  _canvas: unknown,
  dropped: { type?: string; uuid?: string; x?: number; y?: number },
): boolean {
  const item = game.items.find(({ uuid }) => uuid === dropped.uuid);
  const scene = sceneInView()?.id;
  const at = { x: Math.round(dropped.x ?? 0), y: Math.round(dropped.y ?? 0) };
  const where = scene && placeAt(viewerOf("scream").state, scene, at);
  if (!game.user.isGM || item?.type !== "gear" || !where) return true;
  inBackground(item.update({ system: { place: { scene, ...at } } }));
  const isFound = viewerOf("scream").state.night.found.includes(item.id);
  ui.notifications.info(
    escapeHTML(t(isFound ? "Gear.placedLater" : "Gear.placed", { gear: item.name, room: placeName(where) })),
  );
  return false;
}
