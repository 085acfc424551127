// A map's picture in pieces, so that a browser can paint it without freezing. The layers are those of draw.ts.
import { d, svg, times, type Markup, type Pair } from "../art/svg.ts";
import { drawGround } from "./banks.ts";
import { drawWalls, drawWallShadows } from "./draw-walls.ts";
import { blendOf, glow, grime, pathOf, tint } from "./draw.ts";
import { floor } from "./floors.ts";
import { segmentsOf, SQUARE, squaresOf } from "./geometry.ts";
import type { Plan, Prop } from "./plan.ts";
import { drawProps, resolve, shadowReach } from "./props/draw.ts";
import type { Layer } from "./props/kit.ts";
import { vergesOf } from "./verges.ts";

/** In whole pixels. */
interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PaintJob extends Region {
  /** A picture of `width` by `height`, to be drawn at `x`, `y`. */
  svg: string;
  /** The canvas's `globalCompositeOperation` while it is drawn. */
  blend: "source-over" | "overlay" | "screen";
}

/** Each job is built only when it is asked for. */
export interface PaintJobs extends Iterable<PaintJob> {
  count: number;
}

interface Piece {
  region: Region;
  draw: () => Markup;
  blend?: PaintJob["blend"];
}

/** In squares: how far a bank or a verge spreads from its square's middle, and a drawing from its prop's box. */
const SPREAD = 1.6;
const STRAY = 0.6;
const VERGES_AT_ONCE = 12;
const MARKS_AT_ONCE = 20;
/** In pixels. A tile is halved until it is this small, or light enough. */
const TILE = { smallest: 300, heaviest: 2600 };
/** Roughly the shapes in a square of a kind's drawing, where that is many. */
const DENSE: Partial<Record<Prop["kind"], number>> = { tree: 190, bush: 400, reeds: 110, corn: 80, pine: 30 };
const USUAL_DENSITY = 25;
/** Blurring one square costs about as much as drawing this many shapes. */
const BLUR_WEIGHT = 6;

function regionRound([x, y]: Pair, across: number, down = across): Region {
  const [left, top] = [Math.floor((x - across) * SQUARE), Math.floor((y - down) * SQUARE)];
  return { x: left, y: top, width: Math.ceil((x + across) * SQUARE) - left, height: Math.ceil((y + down) * SQUARE) - top };
}

function between(left: number, top: number, right: number, bottom: number): Region {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function union(regions: Region[]): Region {
  return between(
    Math.min(...regions.map(({ x }) => x)),
    Math.min(...regions.map(({ y }) => y)),
    Math.max(...regions.map(({ x, width }) => x + width)),
    Math.max(...regions.map(({ y, height }) => y + height)),
  );
}

function common(a: Region, b: Region): Region {
  return between(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height));
}

function widened({ x, y, width, height }: Region, by: number): Region {
  return between(x - by, y - by, x + width + by, y + height + by);
}

function hasArea({ width, height }: Region): boolean {
  return width > 0 && height > 0;
}

function regionOfSquares(squares: Pair[]): Region {
  return union(squares.map(([x, y]) => regionRound([x + 0.5, y + 0.5], SPREAD)));
}

function regionOfProp(prop: Prop): Region {
  const [w, h] = resolve(prop).size;
  const [cos, sin] = [Math.abs(Math.cos((prop.turn * Math.PI) / 180)), Math.abs(Math.sin((prop.turn * Math.PI) / 180))];
  return regionRound(prop.at, (w * cos + h * sin) / 2 + STRAY, (w * sin + h * cos) / 2 + STRAY);
}

function batches<T>(items: T[], size: number): T[][] {
  return times(Math.ceil(items.length / size), (batch) => items.slice(batch * size, (batch + 1) * size));
}

function weightOf(prop: Prop): number {
  const [w, h] = resolve(prop).size;
  return w * h * (DENSE[prop.kind] ?? USUAL_DENSITY);
}

/** A layer has one shadow under all of it, so it is cut into tiles, each with every prop that reaches it. */
function tiles(props: Prop[], layer: Layer, tile: Region, whole: Region): Piece[] {
  const reach = shadowReach(layer);
  const near = props.filter((prop) => hasArea(common(widened(regionOfProp(prop), reach), tile)));
  if (near.length === 0) return [];
  const region = common(tile, widened(union(near.map(regionOfProp)), reach));
  const { x, y, width, height } = region;
  const weight = near.reduce((sum, prop) => sum + weightOf(prop), (BLUR_WEIGHT * width * height) / SQUARE ** 2);
  const lightest = Math.max(...near.map(weightOf)) + TILE.heaviest / 2;
  if (weight <= Math.max(TILE.heaviest, lightest) || Math.max(width, height) <= TILE.smallest)
    return [{ region, draw: () => drawProps(near, layer, { ...common(widened(region, reach), whole) }) }];
  const [midX, midY] = [x + Math.round(width / 2), y + Math.round(height / 2)];
  const halves =
    width > height
      ? [between(x, y, midX, y + height), between(midX, y, x + width, y + height)]
      : [between(x, y, x + width, midY), between(x, midY, x + width, y + height)];
  return halves.flatMap((half) => tiles(near, layer, half, whole));
}

function piecesOf(plan: Plan): Piece[] {
  const whole = between(0, 0, plan.width * SQUARE, plan.height * SQUARE);
  const segments = segmentsOf(plan);
  const on = (layer: Layer): Prop[] => plan.props.filter((prop) => resolve(prop).layer === layer);
  const floors = (outdoors: boolean): Piece[] =>
    plan.areas
      .filter((area) => area.outdoors === outdoors)
      .map((area) => ({
        region: regionOfSquares(squaresOf(plan, area)),
        draw: () => (outdoors ? drawGround(plan, area, pathOf(plan, [area])) : floor(area.floor, area.colour, pathOf(plan, [area]))),
      }));
  const pieces: Piece[] = [
    ...floors(true),
    ...batches(vergesOf(plan), VERGES_AT_ONCE).map((verges) => ({
      region: regionOfSquares(verges.map(({ square }) => square)),
      draw: () => verges.map(({ draw }) => draw()),
    })),
    ...floors(false),
    // Some marks, such as cracks and tracks, wander far from their boxes, and all are cheap to clip.
    ...batches(on("ground"), MARKS_AT_ONCE).map((marks) => ({ region: whole, draw: () => drawProps(marks, "ground") })),
    { region: whole, draw: () => grime(plan) },
    ...batches(drawWallShadows(segments), 4).map((strokes) => ({ region: whole, draw: () => strokes })),
    ...tiles(on("furniture"), "furniture", whole, whole),
    { region: whole, draw: () => tint(plan) },
    ...plan.lights.map((light, index) => ({
      region: regionRound(light.at, light.radius),
      draw: () => glow(plan, light, index),
      blend: blendOf(plan, light),
    })),
    { region: whole, draw: () => drawWalls(segments, plan.walls) },
    ...tiles(on("canopy"), "canopy", whole, whole),
  ];
  return pieces.map((piece) => ({ ...piece, region: common(piece.region, whole) })).filter(({ region }) => hasArea(region));
}

/** Drawn in order on one empty canvas, these give the picture of `drawMap`. */
export function paintJobs(plan: Plan): PaintJobs {
  return {
    count: piecesOf(plan).length,
    *[Symbol.iterator]() {
      for (const { region, draw, blend = "source-over" } of piecesOf(plan)) {
        const { x, y, width, height } = region;
        yield { ...region, blend, svg: svg(width, height, d`${x} ${y} ${width} ${height}`, draw()) };
      }
    },
  };
}
