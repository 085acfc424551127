export { drawFace, faceFigure, facePictures } from "./draw.ts";
export { Face, FACE_FIELDS, UnknownOption, type FaceField } from "./face.ts";
export { faceOptions, isFace, loadFaceKit, type FaceKit, type FaceOption } from "./kit.ts";
export { randomFace, type FaceHints } from "./random-face.ts";
export { FACES_ASSET, readFaceKit, writeFaceKit } from "./shipped.ts";
export { lightingOf } from "./staging.ts";
