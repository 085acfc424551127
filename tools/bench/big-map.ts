import { randomBytes } from "node:crypto";

const SQUARES = 250;

/** A Universal VTT file of nearly `bytes`. Its picture is noise behind a PNG's signature. */
export function mapOfSize(bytes: number, walls: number): string {
  const line_of_sight = Array.from({ length: walls }, (_, index) => {
    const from = { x: index % SQUARES, y: Math.floor(index / SQUARES) };
    return [from, { x: from.x + 0.75, y: from.y + 0.25 }];
  });
  const resolution = {
    map_origin: { x: 0, y: 0 },
    map_size: { x: SQUARES, y: SQUARES },
    pixels_per_grid: 64,
  };
  const map = { format: 0.3, resolution, line_of_sight, image: "" };
  const picture = randomBytes(Math.floor((bytes - JSON.stringify(map).length) / 4) * 3);
  picture.write("\x89PNG", "latin1");
  return JSON.stringify({ ...map, image: picture.toString("base64") });
}
