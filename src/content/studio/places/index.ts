export { makePlan } from "./make.ts";
export { loadPlace, type Place, type PlaceRoom } from "./place.ts";
export type { MadePlan, MadeRoom, Role } from "./types.ts";
