// What pressing a button does. This file and all that it alone imports load on the first press.
import { makeOwnActor } from "../foundry/scene/tokens.ts";
import { openSheet } from "../ui/windows.ts";
import { isFrightsIntent, performFrights, type FrightsWish } from "../games/frights/intents.ts";
import { openShelf } from "../features/scenarios/entry.ts";
import type { Link } from "../games/scream/journal-links.ts";
import type { Order } from "../games/scream/play/commands.ts";
import { performScream, type ScreamWish } from "../games/scream/play/intents.ts";
import { placeCast } from "../features/casting/claims.ts";
import { CreditsCard } from "../features/credits/card.ts";
import { showCredits } from "../features/credits/show.ts";
import { NightModel } from "./model.ts";
import type { NightOrder } from "./orders.ts";
import { pitchMovie, rerollLine } from "../features/pitch/pitch.ts";
import { askTitle, confirmNewNight, confirmSeating, confirmSequel } from "./prompts.ts";

export type Wish =
  | ScreamWish
  | FrightsWish
  | { type: "openSheet"; actor: string }
  | { type: "makeOwnActor"; token: string }
  | { type: "watchCredits"; source: string }
  | { type: "placeCast" }
  | { type: "welcome" }
  | { type: "pitch" }
  | { type: "rerollPitch"; page: string; line: string };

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

export async function perform(intent: Order | NightOrder | Wish | Link): Promise<unknown> {
  switch (intent.type) {
    case "startNight":
      return confirmNewNight();
    case "seat":
      return confirmSeating(intent.actor, intent.seated);
    case "rollCredits":
      return askTitle();
    case "sequel":
      return confirmSequel();
    case "watchCredits":
      return watchCredits(intent.source);
    case "openSheet":
      return openSheet(game.actors.get(intent.actor));
    case "makeOwnActor":
      return separate(intent.token);
    case "placeCast":
      return game.scenes.viewed && placeCast(game.scenes.viewed);
    case "welcome":
      return openShelf();
    case "pitch":
      return pitchMovie();
    case "rerollPitch":
      return rerollLine(intent.page, intent.line);
    default:
      return isFrightsIntent(intent) ? performFrights(intent) : performScream(intent);
  }
}
