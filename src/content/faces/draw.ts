// Stacks a face's parts into a bust, in the format of a scenario's portraits.
import type { Backdrop } from "../art/backdrops.ts";
import { loadFigure, portraitSvg, tokenSvg } from "../art/portrait.ts";
import { d, group, mix, shade, tag } from "../art/svg.ts";
import type { Face } from "./face.ts";
import { choiceOf, outlineOf, PREFIXES, type DrawnField, type FaceKit, type Layer } from "./kit.ts";
import { definitions } from "./parts.ts";
import { lightingOf, poseOf } from "./staging.ts";

/** The rim light is cut to the bounds of the paths, which leave out curls that are drawn as thick strokes. */
const HEADROOM = '<path fill-opacity="0" d="M256 16h1v1z"/>';

/** The CSS variables that parts may use. */
function paletteOf(kit: FaceKit, face: Face): Record<string, string> {
  const skin = choiceOf(kit, "skin", face.skin);
  const hair = choiceOf(kit, "hairColour", face.hairColour);
  const makeup = choiceOf(kit, "makeup", face.makeup);
  const cloth = choiceOf(kit, "clothesColour", face.clothesColour).colour;
  const { left, right, glow } = lightingOf(face);
  const [near, far] = poseOf(face).mirrored ? [right, left] : [left, right];
  return {
    skin: skin.colour,
    shade: skin.shade,
    light: skin.light,
    near,
    far: mix(far, skin.light, 0.3),
    blush: mix(skin.colour, makeup.colour ?? "#d9485f", makeup.colour ? 0.7 : 0.4),
    lips: mix(makeup.colour ?? skin.lips, skin.lips, 0.3),
    lid: makeup.shade ?? skin.shade,
    iris: choiceOf(kit, "eyeColour", face.eyeColour).colour,
    hair: hair.colour,
    "hair-shade": mix(hair.colour, "#24101c", 0.42),
    "hair-light": hair.light,
    brow: mix(hair.colour, "#24101c", 0.3),
    cloth,
    "cloth-shade": shade(cloth, -0.4),
    "cloth-light": shade(cloth, 0.32),
    // A headscarf or a tie, which must stand out from both the clothes and the backdrop.
    accent: ACCENTS.reduce((best, other) =>
      contrast(other, cloth, glow) > contrast(best, cloth, glow) ? other : best,
    ),
  };
}

const ACCENTS = ["#c42a44", "#e8a82c", "#22948c", "#4a5cc4", "#b4489c"];

/** How far a colour is from the nearest of the others. */
function contrast(colour: string, ...others: string[]): number {
  const channel = (hex: string, start: number): number => parseInt(hex.slice(start, start + 2), 16);
  return Math.min(
    ...others.map((other) => Math.hypot(...[1, 3, 5].map((at) => channel(colour, at) - channel(other, at)))),
  );
}

/** The text of a `portraits/SLUG.svg`. Throws `UnknownOption` unless `isFace` holds. */
export function drawFace(kit: FaceKit, face: Face): string {
  const used: string[] = [];
  const use = (id: string): string => {
    if (!kit.parts.has(id)) return "";
    used.push(id);
    return `<use href="#${id}"/>`;
  };
  const wear = (layer: Layer, ...fields: DrawnField[]): string[] =>
    fields.map((field) => {
      choiceOf(kit, field, face[field]);
      return use(`${PREFIXES[field]}-${face[field]}${layer}`);
    });

  const { mirrored, tilt } = poseOf(face);
  const { broad } = choiceOf(kit, "head", face.head);
  const head = { transform: d`rotate(${tilt} 260 320)` };
  // Clothes are cut for the slim neck, and the body is widened as a whole.
  const body = broad ? { transform: "translate(257 -6) scale(1.12 1.01) translate(-257 0)" } : {};
  const bust = [
    group(head, wear("-back", "hair")),
    group(body, wear("-back", "clothes"), use("neck-slim"), wear("-body", "age"), wear("", "clothes")),
    group(body, wear("-body", "accessory", "hair")),
    group(
      head,
      use("ear"),
      wear("", "head"),
      tag("clipPath", { id: "skull" }, tag("path", { d: outlineOf(kit, face.head) })),
      group({ "clip-path": "url(#skull)" }, wear("-under", "age", "accessory", "facialHair", "hair")),
      wear("", "eyes", "mouth", "facialHair", "nose", "brows", "hair", "accessory", "earrings"),
    ),
  ];
  const style = Object.entries(paletteOf(kit, face)).map(([name, colour]) => `--${name}: ${colour}`);
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: "0 0 512 512", style: style.join("; ") },
    tag("defs", {}, definitions(kit.parts, used)),
    group(
      { class: "lit", "stroke-linecap": "round", "stroke-linejoin": "round" },
      HEADROOM,
      group(mirrored ? { transform: "matrix(-1 0 0 1 512 0)" } : {}, bust),
    ),
  );
}

/** A face as `loadFigure` gives a bust, for a poster. */
export function faceFigure(kit: FaceKit, face: Face): string {
  const drawing = drawFace(kit, face);
  return loadFigure({ text: () => drawing }, "face.svg");
}

/** A face's finished portrait and token, as SVG. */
export function facePictures(
  kit: FaceKit,
  face: Face,
  backdrop?: Backdrop,
): { portrait: string; token: string } {
  const figure = faceFigure(kit, face);
  const lighting = lightingOf(face);
  return { portrait: portraitSvg(figure, lighting, backdrop), token: tokenSvg(figure, lighting, backdrop) };
}
