import { type FaceKit, FACES_ASSET, readFaceKit } from "../../content/faces/index.ts";

let kit: FaceKit | undefined;

export async function fetchKit(): Promise<FaceKit> {
  return (kit ??= readFaceKit(await fetchAsset(FACES_ASSET)));
}
