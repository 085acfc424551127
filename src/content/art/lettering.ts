// Poster capitals, drawn as thick strokes, so that a picture needs no font and holds none of a user's text.
import { d, group, outline, tag } from "./svg.ts";

/** Each letter's width and stroke, 100 units high. */
const LETTERS = new Map<string, [width: number, path: string]>(
  Object.entries({
    A: [60, "M0 100L30 0L60 100M12 70H48"],
    B: [52, "M0 100V0C58-4 58 48 8 47C72 44 68 104 0 100"],
    C: [52, "M52 8Q0-18 0 50T52 92"],
    D: [54, "M0 0V100C74 104 74-4 0 0Z"],
    E: [46, "M46 0H0V100H46M0 48H36"],
    F: [44, "M44 0H0V100M0 50H34"],
    G: [56, "M52 8Q0-18 0 50T56 94V56H36"],
    H: [54, "M0 0V100M54 0V100M0 50H54"],
    I: [0, "M0 0V100"],
    J: [42, "M42 0V68Q42 112 0 94"],
    K: [54, "M0 0V100M50 2L4 60M22 44L54 98"],
    L: [42, "M0 0V100H42"],
    M: [72, "M0 100L4 0L36 66L68 0L72 100"],
    N: [56, "M0 100V0L56 100V0"],
    O: [60, "M30 0C-10 0-10 100 30 100S70 0 30 0Z"],
    P: [52, "M0 100V0C68-4 68 62 0 58"],
    Q: [62, "M30 0C-10 0-10 100 30 100S70 0 30 0ZM38 76L62 108"],
    R: [54, "M0 100V0C68-4 68 58 0 54M26 58L54 100"],
    S: [52, "M50 8C-6-22-16 40 26 50S58 122 0 92"],
    T: [56, "M0 0H56M28 0V100"],
    U: [54, "M0 0V66C0 112 54 112 54 66V0"],
    V: [58, "M0 0L29 100L58 0"],
    W: [84, "M0 0L18 100L42 28L66 100L84 0"],
    X: [56, "M0 0L56 100M56 0L0 100"],
    Y: [56, "M0 0L28 56L56 0M28 56V100"],
    Z: [52, "M0 0H52L0 100H52"],
    0: [52, "M26 0C-9 0-9 100 26 100S61 0 26 0Z"],
    1: [20, "M0 14L20 0V100"],
    2: [52, "M2 14C20-14 88 6 0 100H52"],
    3: [50, "M2 0H48L20 42C68 42 60 118 0 94"],
    4: [58, "M42 100V0L0 72H58"],
    5: [50, "M46 0H6L2 44C70 26 64 122 0 94"],
    6: [52, "M40 0C-10 16-10 100 26 100S64 26 2 54"],
    7: [50, "M0 0H50L16 100"],
    8: [52, "M26 46C-4 40-2 0 26 0S56 40 26 46C-10 52-8 100 26 100S62 52 26 46Z"],
    9: [52, "M12 100C62 84 62 0 26 0S-12 74 50 46"],
    "!": [0, "M0 0V58M0 94V100"],
    "?": [44, "M0 8C44-20 64 34 20 50V58M20 94V100"],
    ".": [0, "M0 96V100"],
    ",": [2, "M2 94L-2 112"],
    ":": [0, "M0 36V40M0 96V100"],
    "'": [0, "M0 0V16"],
    "’": [0, "M0 0V16"],
    "-": [24, "M0 54H24"],
    " ": [4, ""],
  }),
);
const GAP = 33;
/** Any more would be too small to read on the shelf. */
const MOST_LETTERS = 48;
const BOX = { width: 660, height: 220 };

function spell(line: string): { width: number; paths: string[] } {
  let x = 0;
  const paths = Array.from(line, (letter) => {
    const [width, path] = LETTERS.get(letter) ?? [0, ""];
    const drawn = path && tag("path", { transform: d`translate(${x} 0)`, d: path });
    x += width + GAP;
    return drawn;
  });
  return { width: x - GAP, paths };
}

/** One line, or two of which the second is a little the shorter, and so is drawn larger. */
function linesOf(title: string): string[] {
  const breaks = Array.from(title.matchAll(/ /g), ({ index }) => index);
  const miss = (index: number): number => Math.abs(index - title.length * 0.55);
  const [best] = breaks.toSorted((a, b) => miss(a) - miss(b));
  return best === undefined ? [title] : [title.slice(0, best), title.slice(best + 1)];
}

/** A title centred on the origin, or nothing if it is too long or needs a letter that we lack. */
export function lettering(title: string, colour: string): string {
  const capitals = title.toUpperCase().trim().replace(/\s+/g, " ");
  const letters = Array.from(capitals);
  if (letters.length === 0 || letters.length > MOST_LETTERS) return "";
  if (!letters.every((letter) => LETTERS.has(letter))) return "";

  const lines = linesOf(capitals).map((line, index, all) => {
    const last = index === all.length - 1;
    const { width, paths } = spell(line);
    return { width, paths, last, scale: Math.min(BOX.width / (width + GAP), last ? 1.1 : 0.62) };
  });
  const height = lines.reduce((sum, { scale }) => sum + scale * (100 + GAP), 0);
  let y = -height / 2;
  const drawn = lines.map(({ width, paths, last, scale }) => {
    const transform = d`translate(0 ${y}) scale(${scale}) translate(${-width / 2} ${GAP / 2})`;
    y += scale * (100 + GAP);
    return group(
      { transform },
      group({ transform: "translate(5 9)", ...outline("#8a1420", 36) }, paths),
      group(outline("#10140c", 32), paths),
      group(outline(last ? colour : "#fbf6ea", 22), paths),
    );
  });
  const transform = d`skewX(-8) scale(${Math.min(1, BOX.height / height)})`;
  return group({ transform, fill: "none", "stroke-linecap": "square", "stroke-linejoin": "bevel" }, drawn);
}
