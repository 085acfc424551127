// The table as a whole, whichever game is being played.
import { me } from "../foundry/socket.ts";
import type { Palette } from "../ui/windows.ts";
import { FrightsCharacterModel } from "../games/frights/models.ts";
import { readFrights } from "../games/frights/state.ts";
import { castOf, plays, type CastState, type Role } from "../rules/shared/cast.ts";
import type { Tables } from "../rules/games.ts";
import { CharacterModel } from "../games/scream/data/character.ts";
import { readScream } from "../games/scream/state.ts";
import { currentGame } from "./world.ts";

export function readTables(): Tables {
  return { game: currentGame(), scream: readScream(), frights: readFrights() };
}

export function readCompany(): CastState {
  return currentGame() === "frights" ? readFrights() : readScream();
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

export function currentFace(): Palette {
  return currentGame() === "frights" ? "green" : "dark";
}
