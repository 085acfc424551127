// The credits as a film poster.
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import type { Billing, CreditsView } from "../../night/credits.ts";

const WIDTH = 1200;
const SHORTEST = 1800;
const MARGIN = 70;
const PER_ROW = 4;
const ROW_HEIGHT = 400;
const [RED, PALE, QUIET] = ["#ff4238", "#f3e8da", "#b9a69e"];

const display = (size: number): string => `${size}px "Scream Display", Impact, sans-serif`;
const plain = (size: number, style = "500"): string => `${style} ${size}px "Scream Text", sans-serif`;

/** A picture that cannot be fetched, or that another site will not share, is left out. */
async function load(src: string): Promise<HTMLImageElement | null> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  return image.decode().then(
    () => image,
    () => null,
  );
}

function rowsOf(people: Billing[]): Billing[][] {
  const perRow = Math.ceil(people.length / Math.ceil(people.length / PER_ROW));
  return people.flatMap((_, index) => (index % perRow === 0 ? [people.slice(index, index + perRow)] : []));
}

class Poster {
  constructor(private readonly ink: CanvasRenderingContext2D) {
    ink.textAlign = "center";
  }

  /** Breaks the text into at most `lines` lines, squeezing the last, and returns the next line's height. */
  write(
    text: string,
    font: string,
    colour: string,
    [x, y]: [number, number],
    width: number,
    lines = 1,
  ): number {
    const { ink } = this;
    Object.assign(ink, { font, fillStyle: colour });
    const rows = [""];
    for (const word of text.split(/\s+/)) {
      const joined = `${rows.at(-1) ?? ""} ${word}`.trim();
      if (rows.length < lines && rows.at(-1) && ink.measureText(joined).width > width) rows.push(word);
      else rows[rows.length - 1] = joined;
    }
    const leading = Number(/(\d+)px/.exec(font)?.[1]) * 1.2;
    for (const [index, row] of rows.entries()) ink.fillText(row, x, y + index * leading, width);
    return y + rows.length * leading;
  }

  centred(text: string, font: string, colour: string, y: number, lines = 1): number {
    return this.write(text, font, colour, [WIDTH / 2, y], WIDTH - 2 * MARGIN, lines);
  }

  ground(height: number): void {
    const { ink } = this;
    const glow = ink.createRadialGradient(WIDTH / 2, 330, 0, WIDTH / 2, 330, 1000);
    glow.addColorStop(0, "#6a0a10");
    glow.addColorStop(1, "#0b0708");
    ink.fillStyle = glow;
    ink.fillRect(0, 0, WIDTH, height);
    ink.fillStyle = "rgb(0 0 0 / 14%)";
    for (let y = 0; y < height; y += 6) ink.fillRect(0, y, WIDTH, 2);
    for (const [index, colour] of ["#a80f17", "#d8421c", "#e9952c"].entries()) {
      ink.fillStyle = colour;
      ink.fillRect(0, height - 14 * (3 - index), WIDTH, 14);
    }
  }

  photo(
    image: HTMLImageElement | null,
    [x, y]: [number, number],
    size: number,
    tilt: number,
    dead: boolean,
  ): void {
    const { ink } = this;
    const half = size / 2;
    ink.save();
    ink.translate(x, y + half);
    ink.rotate(tilt);
    ink.fillStyle = "#fbf7ec";
    ink.fillRect(-half - 8, -half - 8, size + 16, size + 30);
    ink.filter = dead ? "grayscale(1)" : "none";
    if (image) {
      const side = Math.min(image.width, image.height);
      ink.drawImage(image, (image.width - side) / 2, 0, side, side, -half, -half, size, size);
    }
    Object.assign(ink, { filter: "none", strokeStyle: "#c4141d", lineWidth: 13, lineCap: "round" });
    if (dead) ink.stroke(new Path2D(`M${half} ${-half}Q0 -14 ${-half} ${half}`));
    ink.restore();
  }

  async row(people: Billing[], y: number, size: number, dead: boolean): Promise<void> {
    const width = (WIDTH - 2 * MARGIN) / Math.max(people.length, 2);
    for (const [index, { img, name, fate, lastWords }] of people.entries()) {
      const x = WIDTH / 2 + (index - (people.length - 1) / 2) * width;
      this.photo(await load(img), [x, y], size, index % 2 ? 0.04 : -0.05, dead);
      let line =
        this.write(name, display(dead ? 36 : 52), PALE, [x, y + size + (dead ? 68 : 86)], width - 20) - 10;
      line = this.write(fate, plain(dead ? 20 : 26), QUIET, [x, line], width - 24, 2);
      if (lastWords)
        this.write(
          t("Credits.quote", { words: lastWords }),
          plain(22, "italic 500"),
          PALE,
          [x, line + 6],
          width - 24,
          3,
        );
    }
  }
}

export async function drawPoster(view: CreditsView): Promise<Blob> {
  await Promise.all(
    [display(40), plain(20), plain(20, "700"), plain(20, "italic 500")].map((font) =>
      document.fonts.load(font, JSON.stringify(view)),
    ),
  );
  const [survivors, fallen] = [rowsOf(view.survivors), rowsOf(view.fallen)];
  const heroSize = (survivors[0]?.length ?? 0) > 2 ? 200 : 340;
  const needed = 800 + survivors.length * (heroSize + 190) + fallen.length * ROW_HEIGHT;
  const height = Math.max(SHORTEST, needed);
  const gap = (height - needed) / 4;
  const canvas = element("canvas", { width: WIDTH, height });
  const ink = canvas.getContext("2d");
  if (!ink) throw new Error(t("Credits.noCanvas"));

  const poster = new Poster(ink);
  poster.ground(height);
  poster.centred(game.system.title.toUpperCase(), plain(26, "700"), QUIET, 100);
  Object.assign(ink, { shadowColor: "#f00", shadowBlur: 50 });
  poster.centred(view.title, display(170), RED, 270 + gap / 2);
  ink.shadowBlur = 0;

  let y = poster.centred(view.survivorsTitle.toUpperCase(), plain(30, "700"), PALE, 390 + gap) + 10;
  for (const row of survivors) {
    await poster.row(row, y, heroSize, false);
    y += heroSize + 190;
  }
  y += gap + 20;
  if (fallen.length > 0) y = poster.centred(t("Credits.fallen").toUpperCase(), plain(30, "700"), PALE, y) + 6;
  for (const row of fallen) {
    await poster.row(row, y, 170, true);
    y += ROW_HEIGHT;
  }
  poster.centred(view.bodyCount, display(76), RED, height - 170);
  if (view.fool) poster.centred(view.fool, plain(28), PALE, height - 105);

  const blob = await new Promise<Blob | null>((resolve) => {
    canvas.toBlob(resolve, "image/png");
  });
  if (!blob) throw new Error(t("Credits.noCanvas"));
  return blob;
}
