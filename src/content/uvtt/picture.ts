import { pictureKind, type PictureKind } from "../files/pictures.ts";
import { Problem } from "../files/problem.ts";

export interface Picture {
  extension: PictureKind;
  bytes: Uint8Array<ArrayBuffer>;
}

const LONGEST_PATH = 1000;

function decode(base64: string): string {
  try {
    return atob(base64);
  } catch {
    throw new Problem("brokenPicture");
  }
}

/** Null where the file has no picture, or only the path of one. */
export function readPicture(image: string): Picture | null {
  const text = image.trim().replace(/^data:[\w/+-]*;base64,/, "");
  if (text === "" || (text.length < LONGEST_PATH && text.includes("."))) return null;

  const binary = decode(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const extension = pictureKind(bytes);
  if (!extension) throw new Problem("brokenPicture");
  return { extension, bytes };
}
