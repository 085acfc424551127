import { type DocumentName, OWNERSHIP, type PackMetadata, ROLES } from "./catalogue.ts";
import { type Data, dataOf } from "./objects.ts";
import type { Action } from "./protocol.ts";

export interface Member {
  id: string;
  role: number;
}

/** A document with what its ownership depends on. */
export interface Subject {
  documentName: DocumentName;
  source: Data;
  parent?: Subject | undefined;
  /** A token's actor. */
  actor?: Data | undefined;
}

/** The lowest role that holds each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  NOTE_CREATE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  MESSAGE_WHISPER: ROLES.PLAYER,
  MACRO_SCRIPT: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  WALL_DOORS: ROLES.PLAYER,
};

export function hasPermission(user: Member, permission: string): boolean {
  const role = PERMISSIONS[permission];
  if (role === undefined) throw new Error(`The stand-in does not know the permission ${permission}.`);
  return user.role >= role;
}

export function isGM(user: Member): boolean {
  return user.role >= ROLES.ASSISTANT;
}

export function levelNumber(level: string | number): number {
  if (typeof level === "number") return level;
  if (!Object.hasOwn(OWNERSHIP, level)) throw new Error(`"${level}" is not an ownership level.`);
  return OWNERSHIP[level as keyof typeof OWNERSHIP];
}

/** The level that a document gives a user, leaving aside that a GM may do anything. */
export function grantedLevel(user: Member, { documentName, source, parent, actor }: Subject): number {
  if (documentName === "ChatMessage") return source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (documentName === "User") return source._id === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (documentName === "Token") {
    return actor ? grantedLevel(user, { documentName: "Actor", source: actor }) : OWNERSHIP.NONE;
  }
  if (parent && documentName !== "JournalEntryPage") return grantedLevel(user, parent);
  const ownership = dataOf(source.ownership);
  const level = Number(ownership[user.id] ?? ownership.default ?? OWNERSHIP.INHERIT);
  if (level !== OWNERSHIP.INHERIT) return level;
  return parent ? grantedLevel(user, parent) : OWNERSHIP.NONE;
}

export function packLevel(user: Member, pack: PackMetadata): number {
  const ownership = pack.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  const levels = Object.entries(ROLES)
    .filter(([, role]) => user.role >= role)
    .map(([name]) => levelNumber(ownership[name] ?? "NONE"));
  return Math.max(...levels);
}

export function mayModify(user: Member, action: Action, subject: Subject, changes: Data = {}): boolean {
  const { documentName, source, parent } = subject;
  const fields = Object.keys(changes)
    .map((key) => key.replace(/^(-=|==)/, ""))
    .filter((key) => key !== "_id");
  const owns = grantedLevel(user, subject) === OWNERSHIP.OWNER;

  if (documentName === "User") {
    if (user.role === ROLES.GAMEMASTER) return true;
    const promotes = fields.includes("role") || fields.includes("permissions");
    return action === "update" && !promotes && (owns || isGM(user));
  }
  if (isGM(user)) return true;
  if (fields.includes("ownership")) return false;

  switch (documentName) {
    case "ChatMessage":
      return owns && !fields.includes("author");
    case "Token":
      return action === "update" && owns && !fields.includes("delta");
    case "Wall": {
      const swings = source.door === 1 && source.ds !== 2 && (changes.ds === 0 || changes.ds === 1);
      return action === "update" && swings && fields.length === 1;
    }
    case "Macro":
      return action === "create" ? source.author === user.id && hasPermission(user, "MACRO_SCRIPT") : owns;
    case "AmbientLight":
    case "Note":
    case "Level":
      return false;
    default:
      if (parent || action === "update") return owns;
      return action === "create" && documentName === "JournalEntry" && hasPermission(user, "JOURNAL_CREATE");
  }
}
