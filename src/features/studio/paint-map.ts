// Paints a floor plan a piece at a time, since this tab may be the referee and must keep answering.
import { SQUARE } from "../../content/map/geometry.ts";
import { paintJobs, type PaintJob } from "../../content/map/paint.ts";
import type { Plan } from "../../content/map/plan.ts";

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

/** Waits for `load`, because `decode()` may wait for a frame. */
async function pictureOf({ svg }: PaintJob, file: string): Promise<HTMLImageElement> {
  const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = (): void => {
        reject(new Error(`${file}: the browser cannot draw a piece of the map`));
      };
      image.src = url;
    });
    return image;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** The picture of `drawMap`, at 100 pixels to a square. */
export async function paintPlan(
  plan: Plan,
  { onProgress, signal }: PaintOptions = {},
): Promise<HTMLCanvasElement> {
  const canvas = document.createElement("canvas");
  canvas.width = plan.width * SQUARE;
  canvas.height = plan.height * SQUARE;
  // Kept off the graphics card, which Foundry's own canvas is using, and cheap to read back from.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`${plan.file}: the browser has no canvas for the map`);
  const jobs = paintJobs(plan);
  let done = 0;
  for (const job of jobs) {
    const picture = await pictureOf(job, plan.file);
    await giveWay();
    signal?.throwIfAborted();
    context.globalCompositeOperation = job.blend;
    context.drawImage(picture, job.x, job.y);
    // A canvas only records what is drawn. Unless it is read, all the work would be done at once at the end.
    context.getImageData(0, 0, 1, 1);
    onProgress?.(++done, jobs.count);
    await giveWay();
  }
  signal?.throwIfAborted();
  context.globalCompositeOperation = "source-over";
  return canvas;
}
