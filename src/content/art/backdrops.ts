// What stands behind a bust. Each scenario has its own, so that its cast is told apart at a glance.
import type { Lighting } from "./lighting.ts";
import { Random } from "./random.ts";
import {
  circle,
  d,
  ellipse,
  gradient,
  mix,
  outline,
  place,
  rect,
  shade,
  shape,
  stroke,
  tag,
  times,
  type Markup,
} from "./svg.ts";

/** A setting sun cut by blinds. */
function sunset({ glow, right }: Lighting): Markup {
  const night = shade(glow, -0.9);
  return [
    gradient("radial", { id: "haze", cy: 0.45, r: 0.7 }, [0.4, shade(glow, -0.7)], [1, night]),
    gradient(
      "linear",
      { id: "sun", x2: 0, y2: 1 },
      [0, shade(glow, -0.62)],
      [0.55, glow],
      [1, mix(glow, right, 0.6)],
    ),
    tag(
      "mask",
      { id: "blinds" },
      rect(0, 0, 512, 512, "#fff"),
      times(9, (slat) => rect(0, 214 + slat * 26, 512, 2 + slat * 2.2, "#000")),
    ),
    rect(0, 0, 512, 512, "url(#haze)"),
    circle(256, 236, 218, "url(#sun)", { mask: "url(#blinds)" }),
  ];
}

/** Cattails in fog, under a skein of ducks. */
function reeds({ glow, right }: Lighting): Markup {
  const random = new Random(glow);
  const cattail = (colour: string, top: number): Markup => {
    const [x, lean, y] = [random.between(-10, 522), random.between(-26, 26), top + random.between(0, 130)];
    return [
      stroke(
        d`M${x} 512Q${x} ${y + 90} ${x + lean} ${y}M${x} 512Q${x} ${y + 120} ${x - lean * 2} ${y + 60}`,
        colour,
        3,
      ),
      random.chance(0.5) ? stroke(d`M${x + lean * 0.9} ${y + 10}l${-lean * 0.25} 26`, colour, 9) : "",
    ];
  };
  return [
    gradient(
      "linear",
      { id: "fog", x2: 0, y2: 1 },
      [0, shade(glow, -0.72)],
      [0.4, glow],
      [0.7, mix(glow, right, 0.7)],
    ),
    rect(0, 0, 512, 512, "url(#fog)"),
    times(9, () =>
      ellipse(random.between(0, 512), random.between(60, 300), 170, random.between(5, 14), right, {
        opacity: 0.1,
      }),
    ),
    times(5, (duck) =>
      stroke(
        d`M${30 + duck * 22} ${50 + Math.abs(duck - 1) * 15}q6-6 10 1q4-7 10-3`,
        shade(glow, -0.85),
        2.5,
      ),
    ),
    times(44, () => cattail(shade(glow, -0.3), 190)),
    times(26, () => cattail(shade(glow, -0.78), 230)),
  ];
}

/** Stars drawn out into arcs by a long exposure, over a snowy ridge. */
function trails({ glow, left }: Lighting): Markup {
  const random = new Random(glow);
  return [
    gradient(
      "radial",
      { id: "sky", cy: 0.42, r: 0.72 },
      [0.2, shade(glow, 0.25)],
      [0.55, shade(glow, -0.35)],
      [1, shade(glow, -0.88)],
    ),
    rect(0, 0, 512, 512, "url(#sky)"),
    times(60, (ring) =>
      circle(256, 210, 110 + ring * 4.5, "none", {
        stroke: shade(left, 0.5),
        "stroke-width": random.between(0.6, 2.2),
        "stroke-dasharray": d`${50 + ring * 2} ${random.between(160, 520)}`,
        "stroke-dashoffset": random.between(0, 900),
        opacity: random.between(0.25, 0.9),
      }),
    ),
    tag("path", { d: "M0 380l44-44l40 36l50-14l240 10l62-52l76 70V512H0Z", fill: shade(glow, -0.75) }),
    tag("path", { d: "M0 380l44-44l-6 30l-14-4zM374 368l62-52l-8 36l-16-6z", fill: left, opacity: 0.7 }),
  ];
}

/** A starburst with a dot screen, like a cheaply printed creature poster. */
function rays({ glow, right }: Lighting): Markup {
  const night = shade(glow, -0.88);
  return [
    gradient(
      "radial",
      { id: "burst", cy: 0.45, r: 0.72 },
      [0.25, mix(glow, right, 0.6)],
      [0.6, glow],
      [1, shade(glow, -0.7)],
    ),
    rect(0, 0, 512, 512, "url(#burst)"),
    times(18, (ray) => place(256, 230, ray * 20, shape("M0 0L-34 -400H34Z", night, { opacity: 0.24 }))),
    times(9, (ring) =>
      circle(256, 230, 236 + ring * 13, "none", {
        ...outline(night, 2 + ring * 1.1),
        "stroke-dasharray": "0.1 13",
        "stroke-linecap": "round",
        opacity: 0.6,
      }),
    ),
  ];
}

export const BACKDROPS = { sunset, reeds, trails, rays };
export type Backdrop = keyof typeof BACKDROPS;
export const BACKDROP_KINDS = Object.keys(BACKDROPS) as Backdrop[];
