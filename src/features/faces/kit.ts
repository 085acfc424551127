import { type FaceKit, FACES_ASSET, readFaceKit } from "../../content/faces/index.ts";
import { fetchAsset } from "../../foundry/files.ts";

let kit: FaceKit | undefined;

export async function fetchKit(): Promise<FaceKit> {
  return (kit ??= readFaceKit(await fetchAsset(FACES_ASSET)));
}
