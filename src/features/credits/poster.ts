// The credits as a film poster.
import { element, loadImage } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { blobOf } from "../../foundry/pictures.ts";
import type { Billing, CreditsView } from "../../night/credits.ts";
import { wrap } from "./wrap.ts";

const WIDTH = 1200;
const SHORTEST = 1800;
const MARGIN = 70;
const PER_ROW = 4;
const ROW_GAP = 40;
const TITLE_SIZES = [170, 130, 100, 76];
const [RED, PALE, QUIET] = ["#ff4238", "#f3e8da", "#b9a69e"];

const display = (size: number): string => `${size}px "Scream Display", Impact, sans-serif`;
const plain = (size: number, style = "500"): string => `${style} ${size}px "Scream Text", sans-serif`;

function rowsOf(people: Billing[]): Billing[][] {
  const perRow = Math.ceil(people.length / Math.ceil(people.length / PER_ROW));
  return people.flatMap((_, index) => (index % perRow === 0 ? [people.slice(index, index + perRow)] : []));
}

class Poster {
  constructor(private readonly ink: CanvasRenderingContext2D) {
    ink.textAlign = "center";
  }

  linesOf(text: string, font: string, width: number): string[] {
    this.ink.font = font;
    return wrap(text, (line) => this.ink.measureText(line).width <= width);
  }

  /** Returns where the next line would go. */
  write(text: string, font: string, colour: string, [x, y]: [number, number], width: number): number {
    const rows = this.linesOf(text, font, width);
    const leading = Number(/(\d+)px/.exec(font)?.[1]) * 1.2;
    this.ink.fillStyle = colour;
    for (const [index, row] of rows.entries()) this.ink.fillText(row, x, y + index * leading);
    return y + rows.length * leading;
  }

  centred(text: string, font: string, colour: string, y: number): number {
    return this.write(text, font, colour, [WIDTH / 2, y], WIDTH - 2 * MARGIN);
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

  /** Returns where the tallest entry ends. */
  async row(people: Billing[], y: number, size: number, dead: boolean): Promise<number> {
    const width = (WIDTH - 2 * MARGIN) / Math.max(people.length, 2);
    const ends = [];
    for (const [index, { img, name, fate, lastWords }] of people.entries()) {
      const x = WIDTH / 2 + (index - (people.length - 1) / 2) * width;
      this.photo(await loadImage(img), [x, y], size, index % 2 ? 0.04 : -0.05, dead);
      let line =
        this.write(name, display(dead ? 36 : 52), PALE, [x, y + size + (dead ? 68 : 86)], width - 20) - 10;
      line = this.write(fate, plain(dead ? 20 : 26), QUIET, [x, line], width - 24);
      const quote = lastWords && t("Credits.quote", { words: lastWords });
      ends.push(this.write(quote, plain(22, "italic 500"), PALE, [x, line + 6], width - 24));
    }
    return Math.max(...ends) + ROW_GAP;
  }

  /** Draws all but the ground, with `gap` more between its parts, and returns the height that it needs. */
  async billing(view: CreditsView, gap: number): Promise<number> {
    const [survivors, fallen] = [rowsOf(view.survivors), rowsOf(view.fallen)];
    const heroSize = (survivors[0]?.length ?? 0) > 2 ? 200 : 340;
    const isShort = (size: number): boolean =>
      this.linesOf(view.title, display(size), WIDTH - 2 * MARGIN).length <= 2;
    const titleSize = TITLE_SIZES.find(isShort) ?? Math.min(...TITLE_SIZES);
    this.centred(game.system.title.toUpperCase(), plain(26, "700"), QUIET, 100);
    Object.assign(this.ink, { shadowColor: "#f00", shadowBlur: 50 });
    let y = this.centred(view.title, display(titleSize), RED, 100 + titleSize + gap / 2) - titleSize / 2;
    this.ink.shadowBlur = 0;

    y = this.centred(view.survivorsTitle.toUpperCase(), plain(30, "700"), PALE, y + gap / 2) + 10;
    for (const row of survivors) y = await this.row(row, y, heroSize, false);
    y += gap + 20;
    if (fallen.length > 0) y = this.centred(t("Credits.fallen").toUpperCase(), plain(30, "700"), PALE, y) + 6;
    for (const row of fallen) y = await this.row(row, y, 170, true);
    y = this.centred(view.bodyCount, display(76), RED, y + 2 * gap + 70) - 26;
    return this.centred(view.fool ?? "", plain(28), PALE, y) + MARGIN;
  }
}

export async function drawPoster(view: CreditsView): Promise<Blob> {
  const fonts = [display(40), plain(20), plain(20, "700"), plain(20, "italic 500")];
  await Promise.all(fonts.map((font) => document.fonts.load(font, JSON.stringify(view))));
  const canvas = element("canvas", { width: WIDTH });
  const ink = canvas.getContext("2d");
  if (!ink) throw new Error(t("Credits.noCanvas"));

  // The first drawing only measures: setting the height wipes it.
  const needed = await new Poster(ink).billing(view, 0);
  canvas.height = Math.max(SHORTEST, Math.ceil(needed));
  const poster = new Poster(ink);
  poster.ground(canvas.height);
  await poster.billing(view, (canvas.height - needed) / 4);

  const blob = await blobOf(canvas, "image/png");
  if (!blob) throw new Error(t("Credits.noCanvas"));
  return blob;
}
