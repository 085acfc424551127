// The boards of both games, fetched when the Night first opens.
export { frightsBoard } from "../frights/board.ts";
export { screamBoard, TABS } from "../scream/views/board.ts";
export { logEntries, undoButton } from "./log.ts";
