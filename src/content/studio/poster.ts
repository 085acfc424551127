// A film's poster: the Horror looms over the place, and the cast huddles in front.
import { lettering } from "../art/lettering.ts";
import { rimLights, type Lighting } from "../art/lighting.ts";
import { Random } from "../art/random.ts";
import { MATINEE_SKIES, SLASHER_SKIES } from "../art/skies.ts";
import { paintSkyline } from "../art/skyline.ts";
import { d, gradient, group, mix, outline, place, rect, shade, shape, svg, tag } from "../art/svg.ts";
import type { Markup, Pair } from "../art/svg.ts";

export interface PosterParts {
  game: "scream" | "frights";
  /** Any text. It chooses the sky and the layout. */
  seed: string;
  /** Users' text. As on the bundled posters, only Frights! letters it; the shelf prints every title. */
  title: string;
  /** The Horror's. */
  lighting: Lighting;
  /** From `loadFigure`. Without one, the Horror is a shadow with eyes. */
  horror?: string | undefined;
  /** From `loadSkyline`. */
  skyline?: string | undefined;
  /** From `faceFigure` or `loadFigure`, leads first. Six are shown at most. */
  cast?: readonly string[];
}

/** Where a bust's face goes, how large it is, and how it leans. */
type Spot = [x: number, y: number, scale: number, turn: number];

/** Three rows from front to back, each given by its left half. */
const GROUPINGS: [Spot[], ...Spot[][]] = [
  [
    [318, 1030, 0.6, -2],
    [190, 972, 0.55, -5],
    [76, 912, 0.5, -8],
  ],
  [
    [314, 1020, 0.6, 0],
    [92, 990, 0.56, -4],
    [204, 918, 0.48, -2],
  ],
  [
    [326, 1000, 0.62, 2],
    [196, 990, 0.55, -3],
    [78, 980, 0.52, -7],
  ],
];

const HORIZON = 830;

const SHADOW = [
  '<g class="lit"><path fill="#0a0814" d="M-10 560Q0 400 130 362Q176 344 172 300C120 210 150 48 256 44',
  'C362 48 392 210 340 300Q336 344 382 362Q512 400 522 560Z"/></g>',
  '<path fill="#fff6d8" stroke="#ff3a2a" stroke-width="9" stroke-opacity="0.55" stroke-linejoin="round" ',
  'd="M190 182L242 206Q204 222 190 182ZM322 182L270 206Q308 222 322 182Z"/>',
].join("");

/** Gives the figure's ids a prefix, since two faces have the same ones in different colours. */
function bust(figure: string, name: string, [x, y, scale, turn]: Spot): string {
  return group(
    { transform: d`translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(-256 -220)` },
    figure.replace(/\bid="|href="#|url\(#/g, `$&${name}-`),
  );
}

/** Nothing of it shows below `bottom`, where a bust's drawing ends. */
function fadingOut(id: string, top: number, bottom: number, drawing: Markup): Markup {
  const along = { id: `${id}-fade`, gradientUnits: "userSpaceOnUse", x2: 0, y1: top, y2: bottom };
  return [
    gradient("linear", along, [0, "#fff"], [1, "#000"]),
    tag("mask", { id }, rect(0, 0, 800, 1200, `url(#${id}-fade)`)),
    group({ mask: `url(#${id})` }, drawing),
  ];
}

/** Each row sinks into the dark before the next is drawn over it. */
function drawCast(random: Random, cast: readonly string[], { glow }: Lighting): Markup {
  const ink = shade(glow, -0.92);
  const rows = random.pick(GROUPINGS).map(([x, y, scale, turn], row) => {
    const pair = cast.slice(row * 2, row * 2 + 2).map((figure, side) => {
      return bust(figure, `cast${row}${side}`, side ? [800 - x, y, scale, -turn] : [x, y, scale, turn]);
    });
    if (pair.length === 0) return "";
    const [id, y1, y2] = [`gloom${row}`, y + 180 * scale, y + 270 * scale];
    const along = { id, gradientUnits: "userSpaceOnUse", x2: 0, y1, y2 };
    return [pair, gradient("linear", along, [0, ink, 0], [1, ink]), rect(0, y1, 800, 400, `url(#${id})`)];
  });
  return rows.toReversed();
}

/** The mist that sets the place off from the Horror, then the place and the ground before it. */
function drawPlace(skyline: string, lighting: Lighting, horizon: number): Markup {
  const mist = mix(lighting.glow, lighting.right, 0.45);
  const ink = shade(lighting.glow, -0.92);
  return [
    gradient("linear", { id: "mist", x2: 0, y2: 1 }, [0, mist, 0], [0.75, mist, 0.85], [1, mist]),
    rect(0, horizon - 260, 800, 260, "url(#mist)"),
    place(0, horizon - 300, 0, paintSkyline(skyline, lighting)),
    shape(d`M0 ${horizon - 4}Q400 ${horizon + 2} 800 ${horizon - 4}V1200H0Z`, ink),
    gradient("radial", { id: "footlights" }, [0, lighting.glow, 0.7], [1, lighting.glow, 0]),
    rect(-160, horizon, 1120, 300, "url(#footlights)"),
  ];
}

/** A self-contained SVG of 800 by 1200. The same parts always give the same poster. */
export function drawPoster(parts: PosterParts): string {
  const { game, seed, lighting, horror = SHADOW, skyline = "", cast = [] } = parts;
  const { glow, right } = lighting;
  const random = new Random(seed);
  const matinee = game === "frights";
  const sky = random.pick(matinee ? MATINEE_SKIES : SLASHER_SKIES);
  const ink = random.pick(["#ffe030", "#ffe030", "#ff9a3a", "#9ff0ff"]);
  const title = matinee ? lettering(parts.title, ink) : "";

  // With no cast, the place comes down to fill their room.
  const horizon = cast.length > 0 ? HORIZON + (title ? 40 : 0) : 1040;
  const top = title ? 215 : 10;
  const scale = Math.min(1.7, ((horizon - top) / 512) * random.between(0.92, 1));
  const lean = random.between(-1, 1);
  const centre: Pair = [400 + lean * 24, top + 220 * scale];
  const bottom = top + 500 * scale;

  return svg(
    800,
    1200,
    "0 0 800 1200",
    rimLights(lighting),
    gradient(
      "radial",
      { id: "sky", gradientUnits: "userSpaceOnUse", cx: centre[0], cy: centre[1], r: 680 },
      [0.1, mix(glow, right, matinee ? 0.8 : 0.4)],
      [matinee ? 0.5 : 0.34, glow],
      [0.7, shade(glow, matinee ? -0.35 : -0.66)],
      [1, shade(glow, -0.9)],
    ),
    rect(0, 0, 800, 1200, "url(#sky)"),
    sky(new Random(`${seed} sky`), lighting, centre),
    fadingOut("looming", bottom - 110, bottom, bust(horror, "horror", [...centre, scale, lean * 4])),
    drawPlace(skyline, lighting, horizon),
    drawCast(random, cast, lighting),
    title && place(400, 146, random.pick([-4, -3, 3]), title),
    matinee ? rect(0, 0, 800, 1200, "none", outline("#efe4c0", 28)) : "",
  );
}
