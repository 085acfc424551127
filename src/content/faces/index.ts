export { drawFace, facePictures } from "./draw.ts";
export { Face, FACE_FIELDS, UnknownOption, type FaceField } from "./face.ts";
export { faceOptions, isFace, loadFaceKit, type FaceKit, type FaceOption } from "./kit.ts";
export { randomFace, type FaceHints } from "./random-face.ts";
export { lightingOf } from "./staging.ts";
