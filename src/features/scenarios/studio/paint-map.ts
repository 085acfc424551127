// Paints a floor plan a piece at a time, since this tab may be the referee and must keep answering.
import { SQUARE } from "../../../content/map/geometry.ts";
import { paintJobs, type Picture } from "../../../content/map/paint.ts";
import type { Plan } from "../../../content/map/plan.ts";
import type { Shadow } from "../../../content/map/props/draw.ts";
import { blankCanvas, loadSvg } from "../../../foundry/pictures.ts";

export interface PaintOptions {
  /** Called after each piece. */
  onProgress?: (done: number, total: number) => void;
  /** Stops the painting before its next piece, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Lets other tasks run. A hidden tab slows timers and stops frames, but delivers messages at once. */
function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** A canvas only records what is drawn. Unless it is read, all the work is done at once at the end. */
function finish(context: CanvasRenderingContext2D): HTMLCanvasElement {
  context.getImageData(0, 0, 1, 1);
  return context.canvas;
}

function pixelsOf(image: HTMLImageElement, { width, height }: Picture): HTMLCanvasElement {
  const context = blankCanvas(width, height);
  context.drawImage(image, 0, 0);
  return finish(context);
}

/** A picture's shadow alone, with `margin` pixels all round it. */
function shadowOf(
  picture: HTMLCanvasElement,
  { dx, dy, blur, opacity }: Shadow,
  margin: number,
): HTMLCanvasElement {
  const context = blankCanvas(picture.width + 2 * margin, picture.height + 2 * margin);
  // The picture itself goes off the left edge.
  context.shadowOffsetX = picture.width + margin + dx;
  context.shadowOffsetY = dy;
  context.shadowBlur = 2 * blur;
  context.shadowColor = `rgb(0 0 0 / ${opacity})`;
  context.drawImage(picture, -picture.width, margin);
  return finish(context);
}

/** The picture of `drawMap`, at 100 pixels to a square. */
export async function paintPlan(
  plan: Plan,
  { onProgress, signal }: PaintOptions = {},
): Promise<HTMLCanvasElement> {
  const context = blankCanvas(plan.width * SQUARE, plan.height * SQUARE);
  const jobs = paintJobs(plan);
  const kept = new WeakMap<Picture, HTMLCanvasElement>();
  let done = 0;
  for (const { picture, at, blend, shadow } of jobs) {
    let source = kept.get(picture) ?? (await loadSvg(picture.svg));
    await giveWay();
    signal?.throwIfAborted();
    const margin = shadow ? Math.ceil(shadow.dy + 3 * shadow.blur) : 0;
    if (source instanceof HTMLImageElement && (shadow || at.length > 1)) {
      source = pixelsOf(source, picture);
      kept.set(picture, source);
      if (shadow) source = shadowOf(source, shadow, margin);
    }
    context.globalCompositeOperation = blend;
    for (const [x, y] of at) context.drawImage(source, x - margin, y - margin);
    finish(context);
    onProgress?.(++done, jobs.count);
    await giveWay();
  }
  signal?.throwIfAborted();
  context.globalCompositeOperation = "source-over";
  return context.canvas;
}
