// A map's picture: proving that it is one, and storing it.
import { checkFileSize } from "../../../content/files/limits.ts";
import { slugOf } from "../../../content/files/names.ts";
import { pictureKind, type PictureKind, SIGNATURE_BYTES } from "../../../content/files/pictures.ts";
import { Problem } from "../../../content/files/problem.ts";
import { mediaType } from "../../../content/scenario/media.ts";
import type { Size } from "../../../content/sketch/grid.ts";
import { worldFolder } from "../../../foundry/files.ts";
import { element } from "../../../foundry/html.ts";
import { blobOf } from "../../../foundry/pictures.ts";
import type { Point } from "../../../rules/scene/types.ts";
import { requireUploads, upload } from "../uploads.ts";
import type { Warning } from "./imported.ts";

export interface OpenPicture extends Size {
  blob: Blob;
  kind: PictureKind;
}

/** Many graphics cards cannot show a larger picture. */
const LARGEST_TEXTURE = 16_384;
const SHAPE_TOLERANCE = 0.02;
const QUALITY = 0.92;

export async function kindOfPicture(blob: Blob): Promise<PictureKind | undefined> {
  return pictureKind(new Uint8Array(await blob.slice(0, SIGNATURE_BYTES).arrayBuffer()));
}

/** Decoding is the only proof that a picture is whole. One that could not be stored is refused at once. */
export async function openPicture(blob: Blob): Promise<OpenPicture> {
  checkFileSize(blob.size);
  requireUploads();
  const kind = await kindOfPicture(blob);
  const bitmap = kind && (await createImageBitmap(blob).catch(() => null));
  if (!bitmap) throw new Problem("brokenPicture");
  const { width, height } = bitmap;
  bitmap.close();
  return { blob, kind, width, height };
}

export function pictureWarnings({ width, height }: Size, scene: Size): Warning[] {
  const stretch = width / height / (scene.width / scene.height);
  return [
    ...(Math.abs(stretch - 1) > SHAPE_TOLERANCE ? (["stretched"] as const) : []),
    ...(Math.max(width, height) > LARGEST_TEXTURE ? (["huge"] as const) : []),
  ];
}

/** Trimmed or padded so that it starts at `corner`. Foundry 13 and 14 differ in how they would shift it. */
export async function startingAt(picture: OpenPicture, { x, y }: Point): Promise<OpenPicture> {
  if (x === 0 && y === 0) return picture;
  const canvas = element("canvas", { width: picture.width - x, height: picture.height - y });
  const bitmap = await createImageBitmap(picture.blob);
  canvas.getContext("2d")?.drawImage(bitmap, -x, -y);
  bitmap.close();
  const type = Math.max(canvas.width, canvas.height) < LARGEST_TEXTURE ? "image/webp" : "image/png";
  const blob = await blobOf(canvas, type, QUALITY);
  if (!blob) throw new Problem("brokenPicture");
  return openPicture(blob);
}

/** Gives its address. */
export async function storePicture(name: string, { blob, kind }: OpenPicture): Promise<string> {
  // The random part keeps two maps of one name apart.
  const fileName = `${slugOf(name, "map")}-${foundry.utils.randomID(8)}.${kind}`;
  return upload(await worldFolder("maps"), new File([blob], fileName, { type: mediaType(fileName) ?? "" }));
}
