// The table as a whole, whichever game is being played.
import { me } from "../foundry/link.ts";
import type { Face } from "../foundry/windows.ts";
import { FrightsCharacterModel } from "../frights/models.ts";
import { readFrights } from "../frights/world.ts";
import { castOf, plays, type Company, type Role } from "../rules/cast.ts";
import type { Tables } from "../rules/games.ts";
import { CharacterModel } from "../scream/data/character.ts";
import { readTable } from "../scream/play/world.ts";
import { currentGame } from "./world.ts";

export function readTables(): Tables {
  return { game: currentGame(), scream: readTable(), frights: readFrights() };
}

export function readCompany(): Company {
  return currentGame() === "frights" ? readFrights() : readTable();
}

/** Whether a character is still in the story, in either game. */
export function isPresent({ id }: Pick<Role, "id">): boolean {
  const system = game.actors.get(id)?.system;
  return system instanceof CharacterModel
    ? system.side === "living"
    : system instanceof FrightsCharacterModel && !system.out;
}

/** This player's character in the cast: one who is still in the story, if they have one. */
export function myRole(): Role | undefined {
  const mine = castOf(readCompany()).filter((each) => plays(each, me()));
  return mine.find(isPresent) ?? mine[0];
}

export function currentFace(): Face {
  return currentGame() === "frights" ? "green" : "dark";
}
