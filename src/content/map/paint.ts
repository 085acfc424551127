// A map's picture in pieces, so that a browser can paint it without freezing. The layers are those of draw.ts.
import { d, svg, times, type Markup, type Pair } from "../art/svg.ts";
import { drawGround } from "./banks.ts";
import { drawWalls, drawWallShadows } from "./draw-walls.ts";
import { blendOf, glow, grime, pathOf, tint } from "./draw.ts";
import { floor } from "./floors.ts";
import { segmentsOf, SQUARE, squaresOf } from "./geometry.ts";
import type { Light, Plan, Prop } from "./plan.ts";
import { drawProp, resolve, shadowOf, type Shadow } from "./props/draw.ts";
import type { Layer } from "./props/kit.ts";
import { vergesOf } from "./verges.ts";

/** In whole pixels. */
interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

export interface PaintJob {
  /** The job for a shadow and the later one for what casts it have the very same object. */
  picture: Picture;
  /** Each pixel at which its top-left corner goes. */
  at: Pair[];
  /** The canvas's `globalCompositeOperation` while it is drawn. */
  blend: "source-over" | "overlay" | "screen";
  /** If given, only this shadow of the picture is drawn. */
  shadow?: Shadow;
}

/** Each job is built only when it is asked for. Go through them once: some share a run of chances. */
export interface PaintJobs extends Iterable<PaintJob> {
  count: number;
}

interface Piece {
  region: Region;
  draw: () => Markup;
  blend?: PaintJob["blend"];
  /** In squares: the offsets at which it is drawn again. */
  copies?: Pair[];
  shadow?: Shadow;
}

/** In squares: how far a bank or a verge spreads from its square's middle, and a drawing from its prop's box. */
const SPREAD = 1.6;
const STRAY = 0.6;
const VERGES_AT_ONCE = 12;
const FLOORS_AT_ONCE = 4;
/** The most that one batch of props may have: shapes, roughly, and pixels to be blurred. */
const BATCH = { shapes: 2000, pixels: 1_200_000 };
/** Roughly the shapes in a square of a kind's drawing, where that is many. */
const DENSE: Partial<Record<Prop["kind"], number>> = { tree: 190, bush: 400, reeds: 110, corn: 80, pine: 30 };
const USUAL_DENSITY = 25;

function regionRound([x, y]: Pair, across: number, down = across): Region {
  const [left, top] = [Math.floor((x - across) * SQUARE), Math.floor((y - down) * SQUARE)];
  return {
    x: left,
    y: top,
    width: Math.ceil((x + across) * SQUARE) - left,
    height: Math.ceil((y + down) * SQUARE) - top,
  };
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
  return between(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );
}

function hasArea({ width, height }: Region): boolean {
  return width > 0 && height > 0;
}

function regionOfSquares(squares: Pair[]): Region {
  return union(squares.map(([x, y]) => regionRound([x + 0.5, y + 0.5], SPREAD)));
}

function regionOfProp(prop: Prop): Region {
  const [w, h] = resolve(prop).size;
  const [cos, sin] = [
    Math.abs(Math.cos((prop.turn * Math.PI) / 180)),
    Math.abs(Math.sin((prop.turn * Math.PI) / 180)),
  ];
  return regionRound(prop.at, (w * cos + h * sin) / 2 + STRAY, (w * sin + h * cos) / 2 + STRAY);
}

function batches<T>(items: T[], size: number): T[][] {
  return times(Math.ceil(items.length / size), (batch) => items.slice(batch * size, (batch + 1) * size));
}

function weightOf(prop: Prop): number {
  const [w, h] = resolve(prop).size;
  return w * h * (DENSE[prop.kind] ?? USUAL_DENSITY);
}

function isCopyOf(a: Prop, b: Prop): boolean {
  const looks = ({ kind, look, size, colour, turn }: Prop): string => [kind, look, size, colour, turn].join();
  return a.look !== undefined && looks(a) === looks(b);
}

function joins(prop: Prop, batch: Prop[], layer: Layer): boolean {
  const [first] = batch;
  if (first?.look !== undefined || prop.look !== undefined)
    return first !== undefined && isCopyOf(first, prop);
  const all = [...batch, prop];
  const { width, height } = union(all.map(regionOfProp));
  const shapes = all.reduce((sum, each) => sum + weightOf(each), 0);
  return shapes <= BATCH.shapes && (layer === "ground" || width * height <= BATCH.pixels);
}

/** Props in their order: a run of copies is drawn once, and others in batches. All the shadows go first. */
function propsOn(plan: Plan, layer: Layer, whole: Region): Piece[] {
  const runs: [Prop, ...Prop[]][] = [];
  for (const prop of plan.props.filter((each) => resolve(each).layer === layer)) {
    const last = runs.at(-1);
    if (last && joins(prop, last, layer)) last.push(prop);
    else runs.push([prop]);
  }
  const pieces = runs.map((run): Piece => {
    const [first, ...others] = run;
    if (first.look === undefined) {
      // Some marks, such as cracks and tracks, wander far from their boxes.
      const region = layer === "ground" ? whole : union(run.map(regionOfProp));
      return { region, draw: () => run.map(drawProp) };
    }
    const copies = others.map(({ at: [x, y] }): Pair => [x - first.at[0], y - first.at[1]]);
    return { region: regionOfProp(first), draw: () => drawProp(first), copies };
  });
  const shadow = shadowOf(layer);
  return [...(shadow ? pieces.map((piece) => ({ ...piece, shadow })) : []), ...pieces];
}

/** Lamps in different rooms never overlap, so the first of every room can be drawn together, and then the second. */
function glows(plan: Plan): Piece[] {
  const rounds = new Map<number, [Light, ...Light[]]>();
  for (const [index, light] of plan.lights.entries()) {
    const home = plan.areaAt(light.at);
    // Outdoor lamps screen one another, which comes to the same in any grouping.
    const round = home?.outdoors
      ? -1
      : plan.lights.slice(0, index).filter(({ at }) => plan.areaAt(at) === home).length;
    rounds.set(round, [light, ...(rounds.get(round) ?? [])]);
  }
  return Array.from(rounds.values(), (lights) => ({
    region: union(lights.map(({ at, radius }) => regionRound(at, radius))),
    draw: () => lights.map((light, index) => glow(plan, light, index)),
    blend: blendOf(plan, lights[0]),
  }));
}

function piecesOf(plan: Plan): Piece[] {
  const whole = between(0, 0, plan.width * SQUARE, plan.height * SQUARE);
  const onMap = (piece: Piece): Piece => ({ ...piece, region: common(piece.region, whole) });
  const segments = segmentsOf(plan);
  const floors = (outdoors: boolean): Piece[] =>
    batches(
      plan.areas.filter((area) => area.outdoors === outdoors),
      plan.repeats && !outdoors ? FLOORS_AT_ONCE : 1,
    ).map((areas) =>
      onMap({
        region: regionOfSquares(areas.flatMap((area) => squaresOf(plan, area))),
        draw: () =>
          areas.map((area) => {
            const path = pathOf(plan, [area]);
            return outdoors
              ? drawGround(plan, area, path)
              : floor(area.floor, area.colour, path, plan.repeats);
          }),
      }),
    );
  return [
    ...floors(true),
    ...batches(vergesOf(plan), plan.repeats ? 1 : VERGES_AT_ONCE).map((verges) => ({
      region: regionOfSquares(verges.map(({ square }) => square)),
      draw: () => verges.map(({ draw }) => draw()),
      copies: verges.flatMap(({ copies }) => copies),
    })),
    ...floors(false),
    ...propsOn(plan, "ground", whole),
    { region: whole, draw: () => [grime(plan), drawWallShadows(segments)] },
    ...propsOn(plan, "furniture", whole),
    { region: whole, draw: () => tint(plan) },
    ...glows(plan).map(onMap),
    { region: whole, draw: () => drawWalls(segments, plan.walls) },
    ...propsOn(plan, "canopy", whole),
  ].filter(({ region }) => hasArea(region));
}

/** Drawn in order on one empty canvas, these give the picture of `drawMap`. */
export function paintJobs(plan: Plan): PaintJobs {
  const pieces = piecesOf(plan);
  return {
    count: pieces.length,
    *[Symbol.iterator]() {
      const pictures = new Map<Piece["draw"], Picture>();
      for (const { region, draw, blend = "source-over", copies = [], shadow } of pieces) {
        const { x, y, width, height } = region;
        const picture = pictures.get(draw) ?? {
          width,
          height,
          svg: svg(width, height, d`${x} ${y} ${width} ${height}`, draw()),
        };
        if (shadow) pictures.set(draw, picture);
        const again = copies.map(([dx, dy]): Pair => [
          x + Math.round(dx * SQUARE),
          y + Math.round(dy * SQUARE),
        ]);
        yield { picture, at: [[x, y], ...again], blend, ...(shadow && { shadow }) };
      }
    },
  };
}
