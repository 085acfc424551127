// Who plays whom, read from Foundry's users and ownership.
import type { With } from "../foundry/documents.ts";
import { flag, html, text, type Schema } from "../foundry/fields.ts";
import { loansField, type Loan } from "../foundry/loans.ts";
import type { PreCreate } from "../foundry/models.ts";
import { playerOf, type Role } from "../rules/shared/cast.ts";

/** What a character of any game stores besides its rules' facts. */
export interface RoleData {
  available: boolean;
  spare: boolean;
  tagline: string;
  notes: string;
  /** The onlookers who see through its token. */
  loans: Loan[];
}

export function roleSchema(): Schema<RoleData> {
  return { available: flag(), spare: flag(), tagline: text(), notes: html(), loans: loansField() };
}

/** For `_preCreate`. A duplicate arrives with the players of its original. */
export function markIfSpare(actor: Actor, [, options]: PreCreate): void {
  const isCopy = Boolean(actor._stats.duplicateSource) && !options.keepId;
  if (isCopy && actor.hasPlayerOwner) actor.updateSource({ system: { spare: true } });
}

function players(): User.Stored[] {
  return game.users.filter((user) => !user.isGM);
}

export function withGMs(users: readonly string[]): string[] {
  return [...game.users.filter(({ isGM }) => isGM).map(({ id }) => id), ...users];
}

export function playerNames(): Record<string, string> {
  return Object.fromEntries(players().map(({ id, name }) => [id, name]));
}

/** The name that the table knows an extra or a monster by is the one on its token. */
export function publicName(actor: Actor): string {
  return actor.prototypeToken.name || actor.name;
}

export function readRole(actor: With<Actor.Implementation, RoleData>): Role {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const playing = players().filter((user) => actor.testUserPermission(user, OWNER));
  const ids = playing.map(({ id }) => id).sort();
  const role = {
    id: actor.id,
    name: playing.length > 0 ? actor.name : publicName(actor),
    available: actor.system.available,
    spare: actor.system.spare,
    owners: ids.filter((id) => actor.ownership[id] === OWNER),
    sharedWith: ids.filter((id) => actor.ownership[id] !== OWNER),
    assignedTo: playing.find((user) => user.character?.id === actor.id)?.id ?? null,
  };
  return { ...role, playerName: game.users.get(playerOf(role) ?? "")?.name ?? "" };
}
