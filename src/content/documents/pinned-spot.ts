import type { Point } from "../../rules/scene/types.ts";
import { listOf } from "../files/json.ts";
import { SourceError } from "../files/sources.ts";
import type { PackDocument } from "./document.ts";

/** A pin names its room, so its spot is sure to be inside. `scenes` are by the name of their floor plan. */
export function pinnedSpot(
  file: string,
  scenes: Map<string, PackDocument>,
  map: string,
  room: string,
): Point & { scene: string } {
  const scene = scenes.get(map);
  if (!scene) throw new SourceError(file, `"${map}" is not one of the maps`);
  const pins = listOf(scene.notes);
  const pin = pins.find(({ text }) => text === room);
  if (pin) return { scene: scene._id, x: Number(pin.x), y: Number(pin.y) };
  const rooms = [...new Set(pins.map(({ text }) => String(text)))].join("; ");
  throw new SourceError(file, `"${room}" is no room of "${map}". Its rooms are: ${rooms}`);
}
