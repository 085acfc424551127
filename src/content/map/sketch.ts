// A plan as an architect might draw it: quick enough to redraw at every roll.
import {
  circle,
  d,
  group,
  outline,
  place,
  rect,
  shade,
  shape,
  stroke,
  svg,
  tag,
  type Markup,
} from "../art/svg.ts";
import { linesOf } from "./draw-walls.ts";
import { pathOf } from "./draw.ts";
import { segmentsOf, SQUARE, type Segment } from "./geometry.ts";
import type { Area, Plan, Prop } from "./plan.ts";
import { resolve } from "./props/draw.ts";

const INK = "#120d18";
const CHALK = "#efe6d2";
const PIN = "#b30f22";
const OPENINGS = { door: "#e2783f", locked: "#8fa3b1", window: "#79cfe6" };
const ROUND: Prop["kind"][] = [
  "pine",
  "tree",
  "bush",
  "reeds",
  "plant",
  "drum",
  "stool",
  "boiler",
  "well",
  "campfire",
  "round-table",
  "card-table",
  "birdbath",
  "parasol",
  "wreath",
];
/** The few flat things that tell what a place is. */
const LANDMARKS: Prop["kind"][] = ["rug", "pool", "boardwalk"];

function ground(plan: Plan, area: Area): string {
  const colour = shade(area.colour, area.outdoors ? -0.18 : 0.08);
  // The outline rounds the corners of open ground, and hides the joins between squares.
  const edge = { ...outline(colour, area.outdoors ? 30 : 4), "stroke-linejoin": "round" };
  return shape(pathOf(plan, [area]), colour, edge);
}

function silhouette(prop: Prop): string {
  const { size, colour, layer } = resolve(prop);
  const [w, h] = [size[0] * SQUARE, size[1] * SQUARE];
  const fill = shade(colour, layer === "canopy" ? -0.42 : -0.1);
  const edge = outline(shade(fill, -0.5), 5);
  const body = ROUND.includes(prop.kind)
    ? [
        circle(0, 0, w * 0.45, fill, edge),
        layer === "canopy" ? circle(0, 0, w * 0.26, shade(colour, -0.28)) : "",
      ]
    : rect(-w / 2, -h / 2, w, h, fill, { rx: Math.min(w, h) / 6, ...edge });
  return place(prop.at[0] * SQUARE, prop.at[1] * SQUARE, prop.turn, body);
}

/** Only digits are taken from a heading, so no text of a plan's reaches the markup. */
function numbers({ pins }: Plan): Markup {
  const style = {
    "text-anchor": "middle",
    "font-family": "Barlow, sans-serif",
    "font-weight": 700,
    "font-size": 72,
  };
  return pins.map(({ at: [x, y], heading, label }) => {
    const number = /^\d+/.exec(heading)?.[0];
    if (number === undefined || label !== undefined) return "";
    return [
      circle(x * SQUARE, y * SQUARE, 56, PIN, outline(CHALK, 7)),
      tag("text", { x: x * SQUARE, y: y * SQUARE + 25, fill: "#ffffff", ...style }, number),
    ];
  });
}

/** A light schematic, of the same size as the picture. It scales to whatever holds it. */
export function sketchPlan(plan: Plan): string {
  const [width, height] = [plan.width * SQUARE, plan.height * SQUARE];
  const segments = segmentsOf(plan);
  const lines = (kind: Segment["kind"]): string =>
    linesOf(segments.filter((segment) => segment.kind === kind));
  const standing = plan.props.filter((prop) => resolve(prop).layer !== "ground");
  const [square, butt] = [{ "stroke-linecap": "square" }, { "stroke-linecap": "butt" }];
  return svg(
    width,
    height,
    d`0 0 ${width} ${height}`,
    [true, false].map((outdoors) =>
      plan.areas.filter((area) => area.outdoors === outdoors).map((area) => ground(plan, area)),
    ),
    group(
      { opacity: 0.85 },
      [...plan.props.filter(({ kind }) => LANDMARKS.includes(kind)), ...standing].map(silhouette),
    ),
    stroke(lines("wall"), INK, 38, square),
    (["door", "locked", "window"] as const).map((kind) => [
      stroke(lines(kind), INK, 34, butt),
      stroke(lines(kind), OPENINGS[kind], kind === "window" ? 16 : 24, butt),
    ]),
    stroke(lines("wall"), CHALK, 16, square),
    numbers(plan),
  );
}
