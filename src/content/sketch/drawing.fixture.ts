import { Drawing } from "./drawing.ts";
import { blankSketch } from "./sketch.ts";

export const at = (x, y) => ({ x: x * 100, y: y * 100 });

/** On 12 by 8 squares of 100 pixels. Each room is a name and two corners, and each door the middle of a wall. */
export function drawn(rooms = [], doors = []) {
  const sketch = blankSketch({ width: 1200, height: 800 }, { size: 100, x: 0, y: 0 });
  const drawing = new Drawing(sketch, (number) => `Room ${number}`);
  drawing.reach = 15;
  drawing.use("rooms");
  for (const [name, from, to] of rooms) {
    drag(drawing, from, to);
    drawing.typeName(name);
  }
  drawing.use("door");
  for (const door of doors) drag(drawing, door);
  drawing.use("rooms");
  return drawing;
}

/** With one point, it is a click. */
export function drag(drawing, from, to = from, shift = false) {
  drawing.press(at(...from), shift);
  drawing.moveTo(at(...to));
  return drawing.release();
}

export const KITCHEN = ["Kitchen", [1, 1], [4, 4]];
export const HALL = ["Hall", [4, 1], [9, 4]];
