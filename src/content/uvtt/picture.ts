import { Problem } from "../files/problem.ts";

export interface Picture {
  extension: "png" | "jpg" | "webp";
  bytes: Uint8Array<ArrayBuffer>;
}

const SIGNATURES = { png: /^\x89PNG/, jpg: /^\xff\xd8\xff/, webp: /^RIFF.{4}WEBP/s };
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
  const extensions = Object.keys(SIGNATURES) as Picture["extension"][];
  const extension = extensions.find((each) => SIGNATURES[each].test(binary.slice(0, 12)));
  if (!extension) throw new Problem("brokenPicture");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return { extension, bytes };
}
