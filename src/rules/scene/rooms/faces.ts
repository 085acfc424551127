// The areas that a set of lines cuts the plane into.
import type { Point } from "../types.ts";
import { along, cross, crossing, endsOf, least, shareOf, type Line } from "./lines.ts";
import { indexOf } from "./near.ts";
import { areaOf, encloses, type Ring } from "./shape.ts";

export interface Cut extends Line {
  isWall: boolean;
}

export interface Corner extends Point {
  /** Those that leave it. */
  edges: Edge[];
}

/** One side of a piece of a line. */
export class Edge implements Line {
  isWall = false;
  /** Undefined for the plane around all the lines. */
  face: Face | undefined;
  /** The one after it, around its face. */
  next: Edge = this;
  /** The other side. */
  readonly twin: Edge;
  readonly angle: number;

  constructor(
    readonly from: Corner,
    readonly to: Corner,
    twin?: Edge,
  ) {
    this.twin = twin ?? new Edge(to, from, this);
    this.angle = Math.atan2(to.y - from.y, to.x - from.x);
    from.edges.push(this);
  }
}

export interface Face {
  edges: Edge[];
  /** Its outside and then its holes. They run out and back along a wall with a loose end. */
  rings: [Ring, ...Ring[]];
}

/** Corners lie on a grid this fine, in pixels. A power of two keeps the arithmetic exact. */
const GRAIN = 1 / 8;
/** Long lines at all angles can cross millions of times. No real map comes near this. */
const MOST_CORNERS = 250_000;

/** Whether a line passes through the grain around a corner in its box. As in rounding, a grain has its top left. */
function grazes(line: Line, { x, y }: Point): boolean {
  const { from, to } = line;
  const reach = ((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) * GRAIN) / 2;
  if (Math.abs(cross(line, { x, y })) < reach) return true;
  return cross(line, { x: x - GRAIN / 2, y: y - GRAIN / 2 }) === 0;
}

/**
 * Joins the lines wherever they meet. Each is led through every corner that it grazes ("snap rounding"), so that
 * rounding a crossing can never make another, or open a leak.
 */
function cornersOf(cuts: readonly Cut[]): Corner[] {
  const corners: Corner[] = [];
  const columns = new Map<number, Map<number, Corner>>();
  const cornerAt = (point: Point): Corner => {
    const column = Math.round(point.x / GRAIN);
    const row = Math.round(point.y / GRAIN);
    const rows = columns.get(column) ?? new Map<number, Corner>();
    let corner = rows.get(row);
    if (!corner) {
      // Adding 0 turns -0 into 0, which has another angle.
      corners.push((corner = { x: column * GRAIN + 0, y: row * GRAIN + 0, edges: [] }));
      columns.set(column, rows.set(row, corner));
    }
    return corner;
  };

  const lines = cuts.map(({ from, to, isWall }, order) => ({
    from: cornerAt(from),
    to: cornerAt(to),
    isWall,
    order,
  }));
  const linesNear = indexOf(lines, endsOf);
  for (const line of lines) {
    for (const other of linesNear(endsOf(line))) {
      const share = other.order > line.order ? crossing(line, other) : undefined;
      if (share !== undefined) cornerAt(along(line, share));
    }
    if (corners.length > MOST_CORNERS) return [];
  }

  const cornersNear = indexOf(corners, (corner) => [corner]);
  for (const line of lines) {
    const passed = cornersNear(endsOf(line)).filter((corner) => grazes(line, corner));
    let from: Corner | undefined;
    for (const to of passed.sort((a, b) => shareOf(line, a) - shareOf(line, b))) {
      const edge = from && (from.edges.find((known) => known.to === to) ?? new Edge(from, to));
      if (edge && line.isWall) edge.isWall = edge.twin.isWall = true;
      from = to;
    }
  }
  return corners;
}

/** The loops that run around an area made of whole faces, given every edge that borders it. */
export function loopsOf(border: readonly Edge[]): Edge[][] {
  const all = new Set(border);
  const left = new Set(border);
  const loops: Edge[][] = [];
  for (let edge of left) {
    const loop: Edge[] = [];
    while (left.delete(edge)) {
      loop.push(edge);
      edge = edge.next;
      while (!all.has(edge)) edge = edge.twin.next;
    }
    loops.push(loop);
  }
  return loops;
}

/** There are none if the lines cross too often to be worked out. */
export function facesOf(cuts: readonly Cut[]): Face[] {
  const corners = cornersOf(cuts);
  for (const { edges } of corners) {
    edges.sort((a, b) => a.angle - b.angle);
    edges.forEach((edge, index) => (edge.twin.next = edges.at(index - 1) ?? edge));
  }
  const loops: { face: Face; ring: Ring; area: number }[] = [];
  for (const corner of corners) {
    for (let edge of corner.edges) {
      if (edge.face) continue;
      const ring: Ring = [];
      const face: Face = { edges: [], rings: [ring] };
      for (; !edge.face; edge = edge.next) {
        edge.face = face;
        face.edges.push(edge);
        ring.push(edge.from);
      }
      loops.push({ face, ring, area: areaOf(ring) });
    }
  }

  const outer = loops.filter(({ area }) => area > 0);
  const near = indexOf(outer, ({ ring }) => ring);
  for (const hole of loops.filter(({ area }) => area <= 0)) {
    const { x, y } = hole.ring.reduce((a, b) => (b.x < a.x ? b : a));
    const beside = { x: x - GRAIN / 1000, y };
    const around = near([beside]).filter(({ ring }) => encloses([ring], beside));
    const face = least(around, ({ area }) => area)?.face;
    face?.rings.push(hole.ring);
    for (const edge of hole.face.edges) {
      edge.face = face;
      face?.edges.push(edge);
    }
  }
  return outer.map(({ face }) => face);
}
