// S.C.R.E.A.M: The Horror, as the Night sees it.
import { onRedraw } from "../../foundry/redraw.ts";
import { setFlicker } from "../../foundry/scene/flicker.ts";
import { recordHauntings } from "../../foundry/scene/haunt-record.ts";
import { logError, optionally } from "../../foundry/system.ts";
import { currentNight, nightFields } from "../../night/current.ts";
import type { Game } from "../../night/game.ts";
import { isHeld } from "../../night/x-card.ts";
import { screamRules } from "../../rules/scream/decide.ts";
import { CONDITIONS } from "../../rules/scream/moves.ts";
import { horrorSeatOf } from "../../rules/scream/seats.ts";
import { emptyNight, GEAR_FACT } from "../../rules/scream/state.ts";
import { SCREAM_ACTIONS } from "./actions.ts";
import { AskCard } from "./chat/ask.ts";
import { DyingCard } from "./chat/dying.ts";
import { FateCard } from "./chat/fate.ts";
import { HopeCard } from "./chat/hope.ts";
import { MoveCard } from "./chat/move.ts";
import { OfferCard } from "./chat/offer.ts";
import { RollCard } from "./chat/roll.ts";
import { onChatLine, PlotCard } from "./chat/whisper.ts";
import { characterChoices } from "./choices/character.ts";
import { directorChoices } from "./choices/director.ts";
import { followReveal, SCREAM_COMMANDS } from "./commands.ts";
import { CharacterModel } from "./data/character.ts";
import { HorrorModel } from "./data/horror.ts";
import { GearModel, MoveModel } from "./data/items.ts";
import { migrateNight } from "./data/migration.ts";
import { deriveHauntings, screamNightSchema } from "./data/schemas.ts";
import {
  describeDeath,
  describeFaring,
  describeSeating,
  describeStrength,
  describeUnsettled,
} from "./describe.ts";
import { announceResources, SCREAM_EVENTS } from "./events.ts";
import { lendHorror } from "./horror-loans.ts";
import { onHotbarDrop } from "./hotbar.ts";
import { registerLinks } from "./journal-links.ts";
import { registerSettings } from "./settings.ts";
import { screamBoard } from "./sheets/board.ts";
import { CharacterSheet } from "./sheets/character.ts";
import { HorrorSheet } from "./sheets/horror.ts";
import { GearSheet, MoveSheet } from "./sheets/items.ts";
import { horrorActors, readScream } from "./state.ts";
import { commandForStatus, DERIVED_STATUSES, syncStatuses } from "./statuses.ts";
import { addHudButtons } from "./token-hud.ts";
import { registerTours } from "./tours.ts";
import type { ScreamTypes } from "./types.ts";

function pathOf(fact: string): string {
  if (fact.startsWith(GEAR_FACT)) return `items.${fact.slice(GEAR_FACT.length)}.system.state`;
  return fact === "wounds" || fact === "hope" ? `system.${fact}.value` : `system.${fact}`;
}

export const scream: Game<ScreamTypes> = {
  id: "scream",
  rules: screamRules,
  palettes: { player: "paper", gm: "dark" },
  characterType: "character",
  statuses: { derived: DERIVED_STATUSES, settable: CONDITIONS },

  actors: {
    character: { model: CharacterModel, sheet: CharacterSheet, bars: ["wounds", "hope"] },
    horror: { model: HorrorModel, sheet: HorrorSheet },
  },
  items: {
    gear: { model: GearModel, sheet: GearSheet, holder: "character" },
    move: { model: MoveModel, sheet: MoveSheet, holder: "horror" },
  },
  cards: {
    roll: RollCard,
    hope: HopeCard,
    move: MoveCard,
    fate: FateCard,
    offer: OfferCard,
    dying: DyingCard,
    ask: AskCard,
    plot: PlotCard,
  },
  actions: SCREAM_ACTIONS,
  commands: SCREAM_COMMANDS,
  events: SCREAM_EVENTS,

  nightSchema: screamNightSchema,
  deriveNight: deriveHauntings,
  migrateNight,
  readState: readScream,
  pathOf,
  commandForStatus,
  adoptScenario: (actors) => ({ horror: horrorActors().find(({ id }) => actors.includes(id))?.id ?? "" }),
  async sync() {
    const state = readScream();
    await syncStatuses(state).catch(logError);
    await lendHorror(state).catch(logError);
    if (state.scenes) await recordHauntings(currentNight()?.id ?? "", state.night.hauntings, state.scenes);
  },

  choicesFor: characterChoices,
  gmChoices: directorChoices,
  board: screamBoard,

  isPresent: ({ side }) => side === "living",
  hasJoinedGM: ({ state, sender }) => horrorSeatOf(state, sender) !== undefined,
  describeStrength,
  describeFaring,
  describeSeating,
  describeUnsettled,
  describeDeath,

  init() {
    registerSettings();
    Hooks.on("hotbarDrop", onHotbarDrop);
    Hooks.on("renderTokenHUD", addHudButtons);
    Hooks.on("chatMessage", onChatLine);
    registerLinks();
  },

  ready() {
    Hooks.on("updateChatMessage", followReveal);
    onRedraw(() => {
      setFlicker(isHeld() ? [] : nightFields({ hauntings: emptyNight().hauntings }).hauntings);
    });
    for (const extra of [announceResources, registerTours]) optionally(extra);
  },
};
