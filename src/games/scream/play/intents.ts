// What pressing a button does: send its order, or first ask for the rest of it.
import { openSheet } from "../../../ui/windows.ts";
import { warnIfRefused } from "../../../night/orders.ts";
import { NightSheet } from "../../../features/board/sheet.ts";
import { own } from "../../../rules/shared/rules.ts";
import { takesTarget } from "../../../rules/scream/roll-effects.ts";
import { seatsOf } from "../../../rules/scream/seats.ts";
import { RollCard } from "../chat/roll.ts";
import { startTour } from "../habits/index.ts";
import { orderOfLink, type Link } from "../journal-links.ts";
import { aimAndRoll } from "../dialogs/aim.ts";
import { askNewSkill, askWhoEarns } from "../dialogs/directing.ts";
import { askEscapeTerms, askLastWords } from "../dialogs/fate.ts";
import { chooseFreeMove, chooseMove, drawMove } from "../dialogs/move.ts";
import { countRoll, runOrWarn, type Order } from "./commands.ts";
import { askWhisper } from "../chat/whisper.ts";
import { readScream } from "../state.ts";

/** What a button can ask for besides an order to the referee. */
export type ScreamWish =
  | { type: "chooseMove"; move: string; seat: string }
  | { type: "drawMove"; seat: string }
  | { type: "openSeat"; seat: string }
  | { type: "countRoll"; message: string }
  | { type: "askNewSkill"; roll: string }
  | { type: "whisper" }
  | { type: "tour" };

/** A seat plays its Moves from the back of a Character's sheet; the GM, from the Night's. */
function openSeat(seat: string): Promise<unknown> {
  const character = seatsOf(readScream()).find(({ id }) => id === seat)?.characters[0];
  return character ? openSheet(game.actors.get(character.id)) : NightSheet.openMoves();
}

async function countCard(message: string): Promise<void> {
  const card = game.messages.get(message)?.system;
  if (card instanceof RollCard) warnIfRefused(await countRoll(card.roll));
}

/** From a GM a link is a request to the cast; from a player, their own roll or folly. */
async function followLink(link: Link): Promise<unknown> {
  if (!game.user.isGM) {
    const order = orderOfLink(link);
    return order && performScream(order);
  }
  if (link.type === "hopeLink") return askWhoEarns(link.trigger);
  const { characters } = readScream();
  const selected = (canvas.tokens?.controlled ?? []).flatMap(
    ({ document }) => own(characters, document.actorId ?? "")?.id ?? [],
  );
  return runOrWarn({ type: "askRoll", skill: link.skill, actors: selected.length > 0 ? selected : null });
}

export async function performScream(intent: Order | ScreamWish | Link): Promise<unknown> {
  switch (intent.type) {
    case "roll":
      return takesTarget(intent.skill) ? aimAndRoll(intent) : runOrWarn(intent);
    case "spendHope":
      return intent.move === "getOutOfHere" && !intent.offer
        ? askEscapeTerms(intent.actor)
        : runOrWarn(intent);
    case "acceptDeath":
      return askLastWords(intent.actor);
    case "askNewSkill":
      return askNewSkill(intent.roll);
    case "whisper":
      return askWhisper();
    case "tour":
      return startTour();
    case "checkLink":
    case "hopeLink":
      return followLink(intent);
    case "freeMove":
      return chooseFreeMove(intent.move);
    case "chooseMove":
      return chooseMove(intent.move, intent.seat);
    case "drawMove":
      return drawMove(intent.seat);
    case "openSeat":
      return openSeat(intent.seat);
    case "countRoll":
      return countCard(intent.message);
    default:
      return runOrWarn(intent);
  }
}
