/** The dark that lies over the picture: one small canvas, with no filters, painted only when it changes. */
import { h } from "../apps/dom.ts";
import type { Scene } from "../documents/scene.ts";
import type { Area } from "../sight/areas.ts";
import { memo } from "../sight/memo.ts";
import type { Light, Vision } from "../sight/vision.ts";

type Ink = CanvasRenderingContext2D;

/** Pixels along the longer side. Stretching them over the scene softens every shadow's edge. */
const RESOLUTION = 1100;
/** How much of the picture the dark hides, at the scene's least darkness and at its most. */
const SHADES = { lit: [0, 0.6], unlit: [0.55, 0.82] } as const;
/** What shows of a place that is seen without light. */
const GLOOM = 0.3;
const UNTINTED = "#ffe9c2";

export const lighting = h("canvas", { class: "map-lighting" });
const glows = memo<{ image: HTMLCanvasElement; left: number; top: number }>();
let painted = "";

function faded(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, "0")
  );
}

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

function trace(ink: Ink, { outline }: Area): void {
  ink.beginPath();
  for (const [x, y] of outline) ink.lineTo(x, y);
}

/** Full as far as `inner`, and easing away to nothing at `outer`. */
function fadingDisc(
  ink: Ink,
  { x, y }: Area,
  [inner, outer]: [number, number],
  colour: string,
  opacity = 1,
): CanvasGradient {
  const gradient = ink.createRadialGradient(x, y, inner, x, y, outer);
  for (const [stop, left] of [1, 0.85, 0.58, 0.25, 0].entries())
    gradient.addColorStop(stop / 4, faded(colour, left * opacity));
  return gradient;
}

/** Rubs out all but a light's cone, whose sides fade, and its bearer. */
function narrow(ink: Ink, light: Light, colour: string): void {
  const { x, y, angle, rotation, radius, body } = light;
  const cone = ink.createConicGradient(radians(rotation + 90 - angle / 2), x, y);
  for (const [along, opacity] of [
    [0, 0],
    [0.1, 0.6],
    [0.25, 1],
    [0.75, 1],
    [0.9, 0.6],
    [1, 0],
  ] as const) {
    cone.addColorStop((along * angle) / 360, faded(colour, opacity));
  }
  ink.globalCompositeOperation = "destination-in";
  ink.fillStyle = cone;
  ink.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  ink.globalCompositeOperation = "source-over";
  ink.fillStyle = fadingDisc(ink, light, [0, 1.5 * body], colour, 0.7);
  ink.fill();
}

function glowOf(light: Light, scale: number): ReturnType<typeof glows> {
  const [xs, ys] = [light.outline.map(([x]) => x * scale), light.outline.map(([, y]) => y * scale)];
  const within = (pixel: number): number => Math.max(0, Math.min(RESOLUTION, Math.round(pixel)));
  const [left, top] = [within(Math.min(...xs) - 1), within(Math.min(...ys) - 1)];
  const [width, height] = [within(Math.max(...xs)) + 1 - left, within(Math.max(...ys)) + 1 - top];
  const image = h("canvas", { width, height });
  const ink = image.getContext("2d");
  if (ink) {
    const colour = light.color ?? UNTINTED;
    ink.setTransform(scale, 0, 0, scale, -left, -top);
    trace(ink, light);
    ink.fillStyle = fadingDisc(ink, light, [0.7 * light.bright, light.radius], colour);
    ink.fill();
    if (light.angle < 360) narrow(ink, light, colour);
  }
  return { image, left, top };
}

/** Blacks out whatever is in no line of sight. */
function blackOut(ink: Ink, { eyes }: Vision, scale: number): void {
  const mask = h("canvas", { width: lighting.width, height: lighting.height }).getContext("2d");
  if (!mask) return;
  mask.fillRect(0, 0, lighting.width, lighting.height);
  mask.scale(scale, scale);
  mask.globalCompositeOperation = "destination-out";
  for (const eye of eyes.values()) {
    const { x, y, radius, rotation, angle, body } = eye;
    mask.save();
    if (angle < 360) {
      const [from, to] = [radians(rotation + 90 - angle / 2), radians(rotation + 90 + angle / 2)];
      mask.beginPath();
      mask.arc(x, y, radius, from, to);
      mask.arc(x, y, body, to, from);
      mask.clip();
    }
    trace(mask, eye);
    mask.fill();
    mask.restore();
  }
  ink.drawImage(mask.canvas, 0, 0);
}

function paint(ink: Ink, { environment, tokenVision }: Scene, vision: Vision, scale: number): void {
  const { darknessLevel, dark } = environment;
  const allLit = vision.globalLight || !tokenVision;
  const [least, most] = allLit ? SHADES.lit : SHADES.unlit;
  const shade = allLit || vision.seesAll ? least + (most - least) * darknessLevel : 1;
  const wash = (style: string): void => {
    ink.fillStyle = style;
    ink.fillRect(0, 0, lighting.width, lighting.height);
  };
  wash(shade === 1 ? "#000" : `rgb(4 6 16 / ${shade})`);
  if (shade < 1) wash(`hsl(${dark.hue}turn 100% 22% / ${dark.intensity * 0.6})`);

  // First cut sight and light out of the dark, then tint them.
  ink.scale(scale, scale);
  for (const eye of shade === 1 ? vision.eyes.values() : []) {
    if (eye.range === 0) continue;
    const reach: [number, number] = [0.6 * eye.range, eye.range];
    trace(ink, eye);
    ink.globalCompositeOperation = "destination-out";
    ink.fillStyle = fadingDisc(ink, eye, reach, "#000000", GLOOM);
    ink.fill();
  }
  ink.resetTransform();
  for (const pass of ["destination-out", "source-over"] as const) {
    ink.globalCompositeOperation = pass;
    for (const [owner, light] of vision.lights) {
      const { image, left, top } = glows(owner, [light, scale], () => glowOf(light, scale));
      ink.globalAlpha = pass === "source-over" ? 0.05 + 0.25 * light.alpha : 1;
      ink.drawImage(image, left, top);
    }
  }
  ink.globalAlpha = 1;
  if (shade === 1) wash(`hsl(${dark.hue}turn 100% 4% / ${dark.intensity * 0.3})`);
  if (!vision.seesAll) blackOut(ink, vision, scale);
}

export function drawLighting(scene: Scene | undefined, vision: Vision | undefined): void {
  lighting.hidden = !scene;
  if (!scene || !vision) return;
  const {
    environment,
    tokenVision,
    dimensions: { width, height },
  } = scene;
  lighting.dataset.lit = String(scene.lights.filter(({ hidden }) => !hidden).length);
  const shapes = [...vision.lights.values(), ...vision.eyes.values()];
  const wanted = JSON.stringify([width, height, environment, tokenVision, vision.seesAll, shapes]);
  if (wanted === painted) return;
  painted = wanted;

  const scale = RESOLUTION / Math.max(width, height);
  // Setting the size also wipes the canvas and its state.
  Object.assign(lighting, { width: Math.round(width * scale), height: Math.round(height * scale) });
  Object.assign(lighting.style, { width: `${width}px`, height: `${height}px` });
  const ink = lighting.getContext("2d");
  if (ink) paint(ink, scene, vision, scale);
}
