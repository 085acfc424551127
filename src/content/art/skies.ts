// What is behind the Horror on a poster of 800 by 1200. Each sky centres on its head.
import type { Lighting } from "./lighting.ts";
import type { Random } from "./random.ts";
import { circle, d, ellipse, mix, place, rect, shade, shape, stroke, tag, times } from "./svg.ts";
import type { Markup, Pair } from "./svg.ts";

export type Sky = (random: Random, lighting: Lighting, centre: Pair) => Markup;

function stars(random: Random, colour: string): Markup {
  return times(70, () =>
    circle(random.between(0, 800), random.between(0, 640), random.between(0.8, 2.4), colour, {
      opacity: random.between(0.3, 0.9),
    }),
  );
}

const beams: Sky = (random, { left, right }, [x, y]) => [
  times(22, (beam) => {
    const half = random.between(12, 60);
    const drawn = shape(d`M0 0L${-half} -1000H${half}Z`, beam % 2 ? left : right, { opacity: 0.17 });
    return place(x, y, (beam * 360) / 22 + random.between(-4, 4), drawn);
  }),
  stars(random, shade(right, 0.7)),
];

const moon: Sky = (random, { glow, left }, [x, y]) => [
  stars(random, shade(left, 0.6)),
  circle(x, y, 330, left, { opacity: 0.1 }),
  circle(x, y, 285, mix(glow, "#fff2d0", 0.7)),
  times(12, (crater) =>
    place(
      x,
      y,
      crater * 30 + random.between(0, 20),
      ellipse(random.between(170, 245), 0, random.between(8, 20), random.between(14, 32), glow, {
        opacity: 0.22,
      }),
    ),
  ),
  times(7, (cloud) => {
    const [from, top] = [cloud % 2 ? random.between(440, 620) : random.between(-200, 0), 110 + cloud * 66];
    const path = d`M${from} ${top}q70-14 110-14q40-26 90-8q60-4 190 22q-190 18-390 0z`;
    return shape(path, shade(glow, -0.6), { opacity: 0.85 });
  }),
];

const blinds: Sky = (random, { glow, right }, [x, y]) => [
  stars(random, shade(right, 0.6)),
  tag(
    "mask",
    { id: "blinds" },
    rect(0, 0, 800, 1200, "#fff"),
    times(11, (slat) => rect(0, y - 60 + slat * 40, 800, 3 + slat * 2.8, "#000")),
  ),
  circle(x, y + 40, 340, shade(mix(glow, right, 0.7), 0.25), { mask: "url(#blinds)" }),
];

const storm: Sky = (random, { glow, left }) => {
  const bolt = (x: number, y: number, steps: number, width: number): Markup => {
    const forks: Markup[] = [];
    let path = d`M${x} ${y}`;
    for (let step = 0; step < steps; step += 1) {
      [x, y] = [x + random.between(8, 44) * (step % 2 ? 1 : -1), y + random.between(24, 64)];
      path += d`L${x} ${y}`;
      if (width > 3 && step % 4 === 1) forks.push(bolt(x, y, 4, 2));
    }
    return [stroke(path, left, width * 5, { opacity: 0.16 }), stroke(path, shade(left, 0.6), width), forks];
  };
  const rain = times(110, () => d`M${random.between(0, 860)} ${random.between(0, 760)}l-14 46`);
  return [
    bolt(random.between(70, 130), 0, 16, 5),
    bolt(random.between(690, 760), 0, 12, 4),
    times(16, (cloud) =>
      ellipse(cloud * 54, random.between(-30, 20), 100, random.between(40, 76), shade(glow, -0.8), {
        opacity: 0.7,
      }),
    ),
    stroke(rain.join(""), left, 1.5, { opacity: 0.3 }),
  ];
};

const spiral: Sky = (random, { glow, left }, [x, y]) => {
  const turn = random.between(0, 36);
  const arm = shape("M0 0C160-160 520-60 760 420L900 160C600-200 180-220 0 0Z", shade(glow, -0.85), {
    opacity: 0.4,
    stroke: left,
    "stroke-width": 2,
  });
  return [times(10, (index) => place(x, y, turn + index * 36, arm)), stars(random, shade(left, 0.6))];
};

const starburst: Sky = (random, { glow }, [x, y]) => {
  const rays = random.pick([14, 18, 24]);
  const ray = shape(d`M0 0L${-1570 / rays} -1000H${1570 / rays}Z`, shade(glow, -0.85), { opacity: 0.26 });
  return times(rays, (index) => place(x, y, (index * 360) / rays, ray));
};

const ripples: Sky = (_, { glow }, [x, y]) =>
  times(8, (ring) =>
    circle(x, y, 150 + ring * 66, "none", {
      stroke: shade(glow, -0.85),
      "stroke-width": 18 + ring * 3,
      opacity: 0.24,
    }),
  );

export const SLASHER_SKIES = [beams, moon, blinds, storm, spiral] as const;
export const MATINEE_SKIES = [starburst, ripples, spiral] as const;
