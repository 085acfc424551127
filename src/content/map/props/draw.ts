import { Random } from "../../art/random.ts";
import { d, group, tag, type Markup, type Pair } from "../../art/svg.ts";
import { SQUARE } from "../geometry.ts";
import type { Prop } from "../plan.ts";
import { PROPS } from "./kinds.ts";
import type { Layer, PropKind } from "./kit.ts";

const SHADOW_LENGTH = { ground: 0, furniture: 6, canopy: 20 };
const WHOLE_PICTURE = { x: 0, y: 0, width: "100%", height: "100%" };

/** A prop's kind, with what the plan says in place of its defaults. */
export function resolve(prop: Pick<Prop, "kind" | "size" | "colour">): Required<PropKind> {
  const kind: PropKind = PROPS[prop.kind];
  return {
    draw: kind.draw,
    layer: kind.layer ?? "furniture",
    overhang: kind.overhang ?? [0, 0],
    size: prop.size ?? kind.size,
    colour: prop.colour ?? kind.colour,
  };
}

/** Whether a prop stands in the way at a point. */
export function covers(prop: Prop, [x, y]: Pair): boolean {
  const { layer, size } = resolve(prop);
  const [dx, dy, angle] = [x - prop.at[0], y - prop.at[1], (prop.turn * Math.PI) / 180];
  const across = Math.abs(dx * Math.cos(angle) + dy * Math.sin(angle));
  const along = Math.abs(dy * Math.cos(angle) - dx * Math.sin(angle));
  return layer !== "ground" && across <= size[0] / 2 && along <= size[1] / 2;
}

export function drawProp(prop: Prop): string {
  const { draw, size, colour } = resolve(prop);
  const [w, h] = [size[0] * SQUARE, size[1] * SQUARE];
  // Seeded by its own look or place, so that editing one prop redraws no other.
  const random = new Random(`${prop.kind} ${prop.look ?? prop.at.join()}`);
  const transform = d`translate(${prop.at[0] * SQUARE} ${prop.at[1] * SQUARE}) rotate(${prop.turn}) translate(${-w / 2} ${-h / 2})`;
  return group({ transform }, draw({ w, h, colour, random }));
}

/** In pixels. `blur` is a standard deviation. */
export interface Shadow {
  dx: number;
  dy: number;
  blur: number;
  opacity: number;
}

export function shadowOf(layer: Layer): Shadow | undefined {
  const length = SHADOW_LENGTH[layer];
  return length === 0 ? undefined : { dx: length * 0.7, dy: length, blur: length * 0.7, opacity: 0.75 };
}

export function drawProps(props: Prop[], layer: Layer): Markup {
  const drawings = props.filter((prop) => resolve(prop).layer === layer).map(drawProp);
  const cast = shadowOf(layer);
  if (!cast) return drawings;
  const id = `shadow-${layer}`;
  const shadow = {
    dx: cast.dx,
    dy: cast.dy,
    stdDeviation: cast.blur,
    "flood-color": "#000000",
    "flood-opacity": cast.opacity,
  };
  // One blur for the whole layer is much cheaper than one for each prop.
  return [
    tag(
      "filter",
      {
        id,
        filterUnits: "userSpaceOnUse",
        ...WHOLE_PICTURE,
        "color-interpolation-filters": "sRGB",
      },
      tag("feDropShadow", shadow),
    ),
    group({ filter: `url(#${id})` }, drawings),
  ];
}
