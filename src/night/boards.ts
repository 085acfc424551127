// The boards of both games, fetched when the Night first opens.
export { frightsBoard } from "../games/frights/board.ts";
export { screamBoard, TABS } from "../games/scream/views/board.ts";
export { logEntries, undoButton } from "./log.ts";
