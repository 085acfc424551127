export { blankFilm } from "./blank.ts";
export { compileFilm } from "./compile.ts";
export { draftFilm, type Draft } from "./draft.ts";
export * from "./recipe.ts";
export { readStudio, STUDIO_ASSET, writeStudio } from "./shipped.ts";
export { choices, loadStudio, type Studio } from "./studio.ts";
