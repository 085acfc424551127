// What pressing a button does: send its order, or first ask for the rest of it.
import { makeOwnActor } from "../../foundry/tokens.ts";
import { openSheet } from "../../foundry/windows.ts";
import { takesTarget } from "../../rules/scream/roll-effects.ts";
import { seatsOf } from "../../rules/scream/seats.ts";
import { openShelf } from "../../scenarios/entry.ts";
import { RollCard } from "../cards/roll.ts";
import { aimAndRoll } from "../prompts/aim.ts";
import { askEscapeTerms, askLastWords, confirmNewNight } from "../prompts/fate.ts";
import { chooseFreeMove, chooseMove, drawMove } from "../prompts/move.ts";
import { placeCast } from "./casting.ts";
import { countRoll, runOrWarn, warnIfRefused, type Order } from "./commands.ts";
import { currentNight, readTable } from "./world.ts";

/** What a button can ask for besides an order to the referee. */
export type Wish =
  | { type: "chooseMove"; move: string; seat: string }
  | { type: "drawMove"; seat: string }
  | { type: "openSeat"; seat: string }
  | { type: "openSheet"; actor: string }
  | { type: "countRoll"; message: string }
  | { type: "makeOwnActor"; token: string }
  | { type: "placeCast" }
  | { type: "welcome" };

/** A seat plays its Moves from the back of a Character's sheet; the GM, from the Night's. */
function openSeat(seat: string): Promise<unknown> {
  const character = seatsOf(readTable()).find(({ id }) => id === seat)?.characters[0];
  return openSheet(character ? game.actors.get(character.id) : currentNight());
}

async function countCard(message: string): Promise<void> {
  const card = game.messages.get(message)?.system;
  if (card instanceof RollCard) warnIfRefused(await countRoll(card.roll));
}

async function separate(uuid: string): Promise<void> {
  const token = await fromUuid<TokenDocument.Implementation>(uuid);
  if (!token) return;
  await token.actor?.sheet?.close();
  await openSheet(await makeOwnActor(token));
}

export async function perform(intent: Order | Wish): Promise<unknown> {
  switch (intent.type) {
    case "roll":
      return takesTarget(intent.skill) ? aimAndRoll(intent) : runOrWarn(intent);
    case "spendHope":
      return intent.move === "getOutOfHere" && !intent.offer
        ? askEscapeTerms(intent.actor)
        : runOrWarn(intent);
    case "acceptDeath":
      return askLastWords(intent.actor);
    case "startNight":
      return confirmNewNight();
    case "freeMove":
      return chooseFreeMove(intent.move);
    case "chooseMove":
      return chooseMove(intent.move, intent.seat);
    case "drawMove":
      return drawMove(intent.seat);
    case "openSeat":
      return openSeat(intent.seat);
    case "openSheet":
      return openSheet(game.actors.get(intent.actor));
    case "countRoll":
      return countCard(intent.message);
    case "makeOwnActor":
      return separate(intent.token);
    case "placeCast":
      return game.scenes.viewed && placeCast(game.scenes.viewed);
    case "welcome":
      return openShelf();
    default:
      return runOrWarn(intent);
  }
}
