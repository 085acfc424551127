// What pressing a button does: send its order, or first ask for the rest of it.
import { makeOwnActor } from "../../foundry/tokens.ts";
import { openSheet } from "../../foundry/windows.ts";
import { own } from "../../rules/game.ts";
import { takesTarget } from "../../rules/scream/roll-effects.ts";
import { seatsOf } from "../../rules/scream/seats.ts";
import { CreditsCard } from "../cards/credits.ts";
import { openShelf } from "../../scenarios/entry.ts";
import { RollCard } from "../cards/roll.ts";
import { NightModel } from "../data/night.ts";
import { startTour } from "../habits/index.ts";
import { orderOfLink, type Link } from "../habits/links.ts";
import { aimAndRoll } from "../prompts/aim.ts";
import {
  askNewSkill,
  askTitle,
  askWhoEarns,
  confirmNewNight,
  confirmSeating,
  confirmSequel,
} from "../prompts/directing.ts";
import { askEscapeTerms, askLastWords } from "../prompts/fate.ts";
import { chooseFreeMove, chooseMove, drawMove } from "../prompts/move.ts";
import { NightSheet } from "../sheets/night.ts";

import { placeCast } from "./casting.ts";
import { countRoll, runOrWarn, warnIfRefused, type Order } from "./commands.ts";
import { showCredits } from "./cues.ts";
import { askWhisper } from "./horror-chat.ts";
import { readTable } from "./world.ts";

/** What a button can ask for besides an order to the referee. */
export type Wish =
  | { type: "chooseMove"; move: string; seat: string }
  | { type: "drawMove"; seat: string }
  | { type: "openSeat"; seat: string }
  | { type: "openSheet"; actor: string }
  | { type: "countRoll"; message: string }
  | { type: "makeOwnActor"; token: string }
  | { type: "askNewSkill"; roll: string }
  | { type: "watchCredits"; source: string }
  | { type: "whisper" }
  | { type: "tour" }
  | { type: "placeCast" }
  | { type: "welcome" };

/** A seat plays its Moves from the back of a Character's sheet; the GM, from the Night's. */
function openSeat(seat: string): Promise<unknown> {
  const character = seatsOf(readTable()).find(({ id }) => id === seat)?.characters[0];
  return character ? openSheet(game.actors.get(character.id)) : NightSheet.openMoves();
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

/** `source` is a credits card or a past Night. */
async function watchCredits(source: string): Promise<void> {
  const { system } = game.messages.get(source) ?? game.actors.get(source) ?? {};
  const credits =
    system instanceof CreditsCard ? system.credits : system instanceof NightModel && system.credits[0];
  if (credits) await showCredits(credits);
}

/** From a GM a link is a request to the cast; from a player, their own roll or folly. */
async function followLink(link: Link): Promise<unknown> {
  if (!game.user.isGM) {
    const order = orderOfLink(link);
    return order && perform(order);
  }
  if (link.type === "hopeLink") return askWhoEarns(link.trigger);
  const { characters } = readTable();
  const selected = (canvas.tokens?.controlled ?? []).flatMap(
    ({ document }) => own(characters, document.actorId ?? "")?.id ?? [],
  );
  return runOrWarn({ type: "askRoll", skill: link.skill, actors: selected.length > 0 ? selected : null });
}

export async function perform(intent: Order | Wish | Link): Promise<unknown> {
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
    case "seat":
      return confirmSeating(intent.actor, intent.seated);
    case "rollCredits":
      return askTitle();
    case "sequel":
      return confirmSequel();
    case "askNewSkill":
      return askNewSkill(intent.roll);
    case "watchCredits":
      return watchCredits(intent.source);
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
