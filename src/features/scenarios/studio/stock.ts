// What films are made from, fetched when the studio first opens.
import { FACES_ASSET, readFaceKit } from "../../../content/faces/index.ts";
import { readStudio, type Studio, STUDIO_ASSET } from "../../../content/studio/index.ts";
import { fetchAsset } from "../../../foundry/files.ts";

let stock: Studio | undefined;

export async function fetchStudio(): Promise<Studio> {
  if (stock) return stock;
  const [studio, faces] = await Promise.all([fetchAsset(STUDIO_ASSET), fetchAsset(FACES_ASSET)]);
  return (stock = readStudio(studio, readFaceKit(faces)));
}
