import { element } from "./html.ts";
import { t } from "./i18n.ts";

// Drawings as pictures. Documents get WebP, since an SVG cannot be shared and its filters are slow on the map.

const QUALITY = 0.86;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Waits for `load`, because in a hidden tab `decode()` may wait for a frame. */
export function loadSvg(svg: string): Promise<HTMLImageElement> {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const image = Object.assign(new Image(), { src });
    image.onload = (): void => {
      resolve(image);
    };
    image.onerror = (): void => {
      reject(new Error(t("Files.unpainted")));
    };
  }).finally(() => {
    URL.revokeObjectURL(src);
  });
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  // Kept off the graphics card, which Foundry's own canvas is using, and cheap to read back from.
  const context = element("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(t("Files.unpainted"));
  return context;
}

/** Gives nothing if the browser cannot encode the canvas, as when it is too large. */
export function blobOf(canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob | null> {
  return new Promise((resolve) => {
    canvas.toBlob(resolve, type, quality);
  });
}

export async function webpOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const blob = await blobOf(canvas, "image/webp", QUALITY);
  if (!blob) throw new Error(t("Files.unpainted"));
  return blob;
}

export async function drawSvg(svg: string): Promise<HTMLCanvasElement> {
  const image = await loadSvg(svg);
  const context = blankCanvas(image.width, image.height);
  context.drawImage(image, 0, 0);
  return context.canvas;
}
