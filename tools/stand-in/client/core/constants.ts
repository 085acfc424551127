import { OWNERSHIP, ROLES } from "../../shared/catalogue.ts";
import { strict } from "./strict.ts";

export const DISPLAY = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;
export const DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } as const;
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 } as const;
export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 } as const;
export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";

const TABLES = {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: ROLES,
  TOKEN_DISPLAY_MODES: DISPLAY,
  TOKEN_DISPOSITIONS: DISPOSITIONS,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  WALL_DOOR_STATES: DOOR_STATES,
  WALL_DOOR_TYPES: DOOR_TYPES,
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
};

export const CONST = strict("CONST", {
  ...Object.fromEntries(
    Object.entries(TABLES).map(([name, table]) => [
      name,
      strict(`CONST.${name}`, Object.freeze({ ...table })),
    ]),
  ),
  DEFAULT_TOKEN,
});
