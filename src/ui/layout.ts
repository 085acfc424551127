// Where windows go in the room that they have.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Wish = Partial<Record<"left" | "top" | "width" | "height", number | "auto" | undefined>>;

const GAP = 8;

/** Foundry's sidebar with its tabs. Collapsed, it leaves pop-up cards and the chat box in the same place. */
const SIDEBAR = 348;
/** Foundry asks for more than this. On a screen that has less, a window may cover the sidebar. */
const SMALLEST_SCREEN = 1024;
export const JOURNAL_SIZE = { width: 960, height: 800 };
const NOTES = { least: 540, share: 0.4 };
const NARROWEST_WINDOW = 400;

/** What is left of a screen below `top` and beside the sidebar, which may be scaled or still opening. */
export function roomIn(screen: { width: number; height: number }, top: number, sidebar: number): Box {
  const taken = screen.width < SMALLEST_SCREEN ? 0 : Math.max(sidebar, SIDEBAR);
  return {
    left: GAP,
    top: top + GAP,
    width: screen.width - taken - 2 * GAP,
    height: screen.height - top - 2 * GAP,
  };
}

/** Sizes are wished for at the usual font size, and `scale` says how much larger the user's is. */
export function placeIn(room: Box, wish: Wish, scale: number): Partial<Box> {
  const width = typeof wish.width === "number" ? Math.min(wish.width * scale, room.width) : room.width;
  const left = room.left + (typeof wish.left === "number" ? wish.left : (room.width - width) / 2);
  if (typeof wish.height === "number") {
    return { left, top: room.top, width, height: Math.min(wish.height * scale, room.height) };
  }
  return { left, top: typeof wish.top === "number" ? Math.max(wish.top, room.top) : room.top, width };
}

/** Foundry's journal on the left, and a window of ours beside it. */
export function sideBySide(room: Box): [journal: Box, beside: Box] {
  const wanted = Math.min(Math.max(room.width * NOTES.share, NOTES.least), JOURNAL_SIZE.width);
  // Where two do not fit, each is better whole.
  if (room.width < wanted + NARROWEST_WINDOW) return [room, room];
  return [
    { ...room, width: wanted },
    { ...room, left: room.left + wanted + GAP, width: room.width - wanted - GAP },
  ];
}
