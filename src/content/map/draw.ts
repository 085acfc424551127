import { Random } from "../art/random.ts";
import {
  circle,
  d,
  ellipse,
  gradient,
  group,
  place,
  rect,
  svg,
  tag,
  times,
  type Markup,
} from "../art/svg.ts";
import { drawGround } from "./banks.ts";
import { drawWalls, drawWallShadows } from "./draw-walls.ts";
import { floor } from "./floors.ts";
import { segmentsOf, SQUARE, squaresOf } from "./geometry.ts";
import type { Area, Light, Plan } from "./plan.ts";
import { drawProps } from "./props/draw.ts";
import { vergesOf } from "./verges.ts";

export function pathOf(plan: Plan, areas: Area[]): string {
  const squares = areas.flatMap((area) => squaresOf(plan, area));
  return squares.map(([x, y]) => d`M${x * SQUARE} ${y * SQUARE}h${SQUARE}v${SQUARE}h${-SQUARE}z`).join("");
}

/** Broad stains, which hide that the floors repeat. */
export function grime(plan: Plan): Markup {
  const random = new Random("grime");
  return [
    gradient("radial", { id: "stain" }, [0, "#0b0710", 0.22], [1, "#0b0710", 0]),
    times((plan.width * plan.height) / 5, () => {
      const [x, y] = [random.between(0, plan.width), random.between(0, plan.height)];
      return ellipse(x * SQUARE, y * SQUARE, random.between(40, 170), random.between(40, 130), "url(#stain)");
    }),
  ];
}

/** The wash of night over the floors and the furniture. */
export function tint(plan: Plan): Markup {
  return rect(0, 0, plan.width * SQUARE, plan.height * SQUARE, plan.tint, { opacity: 0.2 });
}

export function blendOf(plan: Plan, { at }: Light): "screen" | "overlay" {
  return plan.areaAt(at)?.outdoors ? "screen" : "overlay";
}

/** A hint of a lamp, kept to its room, and faint enough to pass unnoticed once the lamp is off. */
export function glow(plan: Plan, light: Light, index: number): Markup {
  const { at, radius, colour } = light;
  const id = d`glow-${index}`;
  const home = plan.areaAt(at);
  const lit = home && !home.outdoors ? [home] : plan.areas.filter((area) => area.outdoors);
  return [
    gradient("radial", { id }, [0, colour, 0.62], [0.45, colour, 0.3], [1, colour, 0]),
    tag("clipPath", { id: `${id}-room` }, tag("path", { d: pathOf(plan, lit) })),
    group(
      {
        "clip-path": `url(#${id}-room)`,
        style: `mix-blend-mode:${blendOf(plan, light)}`,
        opacity: home?.outdoors ? 0.5 : 0.9,
      },
      circle(at[0] * SQUARE, at[1] * SQUARE, radius * SQUARE, `url(#${id})`),
    ),
  ];
}

/** The plan as a picture, painted from the ground up. paint.ts gives the same layers in pieces. */
export function drawMap(plan: Plan): string {
  const [width, height] = [plan.width * SQUARE, plan.height * SQUARE];
  const segments = segmentsOf(plan);
  const outdoors = plan.areas.filter((area) => area.outdoors);
  const indoors = plan.areas.filter((area) => !area.outdoors);
  return svg(
    width,
    height,
    d`0 0 ${width} ${height}`,
    outdoors.map((area) => drawGround(plan, area, pathOf(plan, [area]))),
    vergesOf(plan).map(({ draw, copies }) => {
      const drawn = draw();
      return [drawn, copies.map(([x, y]) => place(x * SQUARE, y * SQUARE, 0, drawn))];
    }),
    indoors.map((area) => floor(area.floor, area.colour, pathOf(plan, [area]), plan.repeats)),
    drawProps(plan.props, "ground"),
    grime(plan),
    drawWallShadows(segments),
    drawProps(plan.props, "furniture"),
    tint(plan),
    plan.lights.map((light, index) => glow(plan, light, index)),
    drawWalls(segments, plan.walls),
    drawProps(plan.props, "canopy"),
  );
}
