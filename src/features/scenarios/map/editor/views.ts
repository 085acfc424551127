// A drawing as the plain data that the editor's templates show.
import { GRID_FIELDS, TOOLS, type Drawing, type GridField } from "../../../../content/sketch/drawing.ts";
import {
  floorOf,
  meanOf,
  middleOf,
  type Floor,
  type FloorRoom,
  type Part,
} from "../../../../content/sketch/floor.ts";
import { inPixels, inSquares, type Size } from "../../../../content/sketch/grid.ts";
import { endOf, squaresUnder, type Edge, type Sketch } from "../../../../content/sketch/sketch.ts";
import { plural, t } from "../../../../foundry/i18n.ts";
import { distance } from "../../../../rules/scene/geometry.ts";
import type { Box, Point } from "../../../../rules/scene/types.ts";

interface Stroke {
  kind: string;
  path: string;
}

interface PlanView {
  viewBox: string;
  across: number;
  lines: string;
  floors: { hue: number; path: string }[];
  strokes: Stroke[];
  /** Placed by hundredths of the picture. */
  labels: { name: string; left: string; top: string }[];
}

interface Labelled {
  key: string | undefined;
  label: string;
}

interface Panels {
  tools: { tools: (Labelled & { count: number; pressed: boolean })[]; canUndo: boolean; canRedo: boolean };
  hint: { hint: string; keys: string };
  grid: { fields: Labelled[]; origin: string } | null;
  room: object | null;
  rooms: {
    title: string;
    rooms: { id: number; name: string; hue: number; pressed: boolean; fault: string | null }[];
  } | null;
  steps: {
    canDelete: boolean;
    hasShapes: boolean;
    next: Labelled | false;
  };
}

const STROKES = ["wall", "window", "door"] as const;
/** Degrees of hue from one room to the next: the golden angle, so that no two are alike. */
const HUE_STEP = 137.5;

function hueOf({ id }: FloorRoom): number {
  return Math.round(id * HUE_STEP) % 360;
}

function edgePath({ x, y, side }: Edge): string {
  const end = endOf({ x, y, side });
  return `M${x} ${y}L${end.x} ${end.y}`;
}

function boxPath({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Row by row, since a shape for each square would be slow to draw. */
function floorPath({ name, parts }: FloorRoom, { boxAt }: Floor): string {
  const isOurs = (x: number, y: number): boolean => boxAt({ x, y })?.name === name;
  const starts = parts.flatMap(({ squares }) => squares.filter(({ x, y }) => !isOurs(x - 1, y)));
  const rows = starts.map(({ x, y }) => {
    let width = 1;
    while (isOurs(x + width, y)) width++;
    return boxPath({ x, y, width, height: 1 });
  });
  return rows.join("");
}

function dotsPath(points: Point[]): string {
  return points.map(({ x, y }) => `M${x} ${y}h0`).join("");
}

function handlesOf({ x, y, width, height }: Box): Point[] {
  const shares = [0, 0.5, 1];
  return shares
    .flatMap((down) => shares.map((across) => ({ x: x + across * width, y: y + down * height })))
    .filter((_, index) => index !== 4);
}

/** The whole picture, in squares. */
function extentOf({ picture, grid }: Sketch): Box {
  return {
    ...inSquares(grid, { x: 0, y: 0 }),
    width: picture.width / grid.size,
    height: picture.height / grid.size,
  };
}

function linesOver({ x, y, width, height }: Box): string {
  const upTo = (end: number): number[] => Array.from({ length: Math.floor(end) + 1 }, (_, index) => index);
  const upright = upTo(x + width).map((at) => `M${at} ${y}v${height}`);
  return [...upright, ...upTo(y + height).map((at) => `M${x} ${at}h${width}`)].join("");
}

function viewBoxOf(sketch: Sketch): string {
  const { x, y, width, height } = extentOf(sketch);
  return [x, y, width, height].join(" ");
}

/** A room an even number of squares wide has its middle just beside its heart. */
function labelSpot({ squares, heart }: Part): Point {
  const mean = meanOf(squares);
  return middleOf(distance(mean, heart) < 1 ? mean : heart);
}

/** What lies over the picture and changes only with the sketch. */
export function planView(sketch: Sketch): PlanView {
  const { rooms, borders } = floorOf(sketch);
  const percent = (pixels: number, length: keyof Size): string =>
    ((100 * pixels) / sketch.picture[length]).toFixed(2);
  return {
    viewBox: viewBoxOf(sketch),
    across: extentOf(sketch).width,
    lines: linesOver(extentOf(sketch)),
    floors: rooms.map((room) => ({
      hue: hueOf(room),
      path: floorPath(room, floorOf(sketch)),
    })),
    strokes: STROKES.map((kind) => ({
      kind,
      path: borders
        .filter((border) => border.kind === kind)
        .map(edgePath)
        .join(""),
    })),
    labels: rooms.flatMap(({ name, parts }) =>
      parts.map((part) => {
        const { x, y } = inPixels(sketch.grid, labelSpot(part));
        return { name, left: percent(x, "width"), top: percent(y, "height") };
      }),
    ),
  };
}

/** What lies over the plan and follows the pointer. */
export function marksView(drawing: Drawing): { viewBox: string; marks: Stroke[] } {
  const { sketch, tool, point, pivot, chosen, held, outlined, border, square } = drawing;
  const paths = {
    chosen: chosen && boxPath(squaresUnder(sketch, chosen)),
    handles: held && dotsPath(handlesOf(squaresUnder(sketch, held))),
    outlined: outlined && boxPath(outlined),
    cursor: point && tool !== "grid" && !held && boxPath({ ...square, width: 1, height: 1 }),
    border: border && edgePath(border),
    pivot: tool === "grid" && pivot && dotsPath([inSquares(sketch.grid, pivot)]),
  };
  return {
    viewBox: viewBoxOf(sketch),
    marks: Object.entries(paths).flatMap(([kind, path]) => (path ? [{ kind, path }] : [])),
  };
}

/** The CSS cursor that says what a press would do. */
export function pointerOf({ tool, grip, border }: Drawing): string {
  if (tool === "grid") return "move";
  if (tool !== "rooms") return border ? "pointer" : "default";
  if (!grip) return "crosshair";
  const side = `${["n", "", "s"][grip.y + 1] ?? ""}${["w", "", "e"][grip.x + 1] ?? ""}`;
  return side ? `${side}-resize` : "move";
}

/** What is under the cursor, in words. */
export function readoutOf({ sketch, tool, point, outlined, held, border, square }: Drawing): string {
  const named = (room: string | null | undefined): string => room ?? t("Sketch.outside");
  const counted = ({ x, y }: Point) => ({ column: x + 1, row: y + 1 });
  const box = outlined ?? (held && squaresUnder(sketch, held));
  if (box) return t("Sketch.boxAt", { width: box.width, height: box.height, ...counted(box) });
  if (tool === "grid" || !point) {
    const { across, down, size } = gridValues(sketch);
    return t("Scenarios.Map.size", { across, down, pixels: size });
  }
  const place = border
    ? t(`Sketch.Border.${border.kind}`, { here: named(border.between[1]), beyond: named(border.between[0]) })
    : named(floorOf(sketch).boxAt(square)?.name);
  return t("Sketch.at", { ...counted(square), place });
}

export function gridValues(sketch: Sketch): Record<GridField, number> {
  const { width, height } = extentOf(sketch);
  const { size, x, y } = sketch.grid;
  const short = (value: number): number => Number(value.toFixed(2));
  return { across: short(width), down: short(height), size: short(size), x, y };
}

function faultOf({ parts, leadsTo }: FloorRoom): string | null {
  if (parts.length === 0) return t("Sketch.covered");
  return leadsTo.length === 0 ? t("Sketch.noDoor") : null;
}

/** The parts around the picture. They hold no field's value, so that typing never redraws the field. */
export function panelsOf(drawing: Drawing, gridFromName: boolean): Panels {
  const { sketch, tool, chosen, held, history } = drawing;
  const { rooms, borders } = floorOf(sketch);
  const words = held ? "Sketch.Held" : (`Sketch.Tool.${tool}` as const);
  const next = TOOLS[TOOLS.indexOf(tool) + 1];
  const countOf = (each: Drawing["tool"]): number =>
    each === "rooms" ? rooms.length : borders.filter(({ kind }) => kind === each).length;
  return {
    tools: {
      tools: TOOLS.map((each) => ({
        key: each,
        label: t(`Sketch.Tool.${each}.name`),
        count: countOf(each),
        pressed: each === tool,
      })),
      canUndo: history.canUndo,
      canRedo: history.canRedo,
    },
    hint: { hint: t(`${words}.hint`), keys: t(`${words}.keys`) },
    grid:
      tool === "grid"
        ? {
            fields: GRID_FIELDS.map((key) => ({ key, label: t(`Sketch.Field.${key}`) })),
            origin: t(gridFromName ? "Sketch.fromName" : "Sketch.guessed"),
          }
        : null,
    room: chosen ? {} : null,
    rooms:
      tool === "grid"
        ? null
        : {
            rooms: rooms.map((room) => ({
              id: room.id,
              name: room.name,
              hue: hueOf(room),
              pressed: room.name === chosen?.name,
              // Until the doors are begun, every room would be marked.
              fault:
                tool !== "rooms" || countOf("door") > 0 || room.parts.length === 0 ? faultOf(room) : null,
            })),
            title: plural("Sketch.rooms", rooms.length),
          },
    steps: {
      canDelete: chosen !== undefined,
      hasShapes: sketch.boxes.filter(({ name }) => name === chosen?.name).length > 1,
      next: tool !== "window" && { key: next, label: t(`Sketch.Tool.${tool}.next`) },
    },
  };
}
