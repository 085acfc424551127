// S.C.R.E.A.M: The Horror, as the Night sees it.
import { lend } from "../../foundry/loans.ts";
import { logError, optionally } from "../../foundry/system.ts";
import type { Game } from "../../night/game.ts";
import { screamRules } from "../../rules/scream/decide.ts";
import { CONDITIONS } from "../../rules/scream/moves.ts";
import { horrorPlayers, horrorSeatOf } from "../../rules/scream/seats.ts";
import { GEAR_FACT, LIT_FACT, type ScreamState } from "../../rules/scream/state.ts";
import { listenEverywhere } from "../../ui/detached.ts";
import { SCREAM_ACTIONS } from "./actions.ts";
import { AskCard } from "./chat/ask.ts";
import { DyingCard } from "./chat/dying.ts";
import { FateCard } from "./chat/fate.ts";
import { GearCard } from "./chat/gear.ts";
import { HopeCard } from "./chat/hope.ts";
import { MoveCard } from "./chat/move.ts";
import { OfferCard } from "./chat/offer.ts";
import { RollCard } from "./chat/roll.ts";
import { onChatLine, PlotCard } from "./chat/whisper.ts";
import { watchForLoners } from "./choices/alone.ts";
import { characterChoices } from "./choices/character.ts";
import { directorChoices } from "./choices/director.ts";
import { followReveal, SCREAM_COMMANDS } from "./commands.ts";
import { CharacterModel } from "./data/character.ts";
import { HorrorModel } from "./data/horror.ts";
import { GearModel, MoveModel } from "./data/items.ts";
import { migrateNight } from "./data/migration.ts";
import { screamNightSchema } from "./data/schemas.ts";
import {
  describeDeath,
  describeFaring,
  describeSeating,
  describeStrength,
  describeUnsettled,
} from "./describe.ts";
import { castMenu, figuresOf, screamDock } from "./dock.ts";
import { announceResources, SCREAM_EVENTS } from "./events.ts";
import { syncLights } from "./gear/lights.ts";
import { onMapDrop } from "./gear/placing.ts";
import { dragSkill, onHotbarDrop } from "./hotbar.ts";
import { registerLinks } from "./journal-links.ts";
import { moveName } from "./names.ts";
import { outlineTerms } from "./outline.ts";
import { registerSettings } from "./settings.ts";
import { screamBoard } from "./sheets/board.ts";
import { CharacterSheet } from "./sheets/character.ts";
import { HorrorSheet } from "./sheets/horror.ts";
import { GearSheet, MoveSheet } from "./sheets/items.ts";
import { heartbeat, score } from "./sounds.ts";
import { currentHorror, horrorActors, readScream } from "./state.ts";
import { commandForStatus, DERIVED_STATUSES, syncStatuses } from "./statuses.ts";
import { addHudButtons } from "./token-hud.ts";
import { registerTours } from "./tours.ts";
import type { ScreamTypes } from "./types.ts";

function pathOf(fact: string): string {
  if (fact.startsWith(GEAR_FACT)) return `items.${fact.slice(GEAR_FACT.length)}.system.state`;
  if (fact.startsWith(LIT_FACT)) return `items.${fact.slice(LIT_FACT.length)}.system.lit`;
  return fact === "wounds" || fact === "hope" ? `system.${fact}.value` : `system.${fact}`;
}

/** Owning the Horror actor gives a dead player its token and its sight, and nothing else of the GM's. */
async function lendHorror(state: ScreamState): Promise<void> {
  const current = currentHorror();
  for (const horror of horrorActors())
    await lend(horror, horror === current ? horrorPlayers(state) : [], CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
}

export const scream: Game<ScreamTypes> = {
  id: "scream",
  rules: screamRules,
  palettes: { player: "paper", gm: "dark" },
  characterType: "character",
  menaceType: "horror",
  era: "1980s",
  sequelOptions: ["scars", "seasoned", "newMove"],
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
    gear: GearCard,
  },
  actions: SCREAM_ACTIONS,
  commands: SCREAM_COMMANDS,
  events: SCREAM_EVENTS,

  nightSchema: screamNightSchema,

  migrateNight,
  readState: readScream,
  pathOf,
  commandForStatus,
  adoptScenario: (actors) => ({ horror: horrorActors().find(({ id }) => actors.includes(id))?.id ?? "" }),
  async sync() {
    const state = readScream();
    for (const sync of [syncStatuses, syncLights, lendHorror]) await sync(state).catch(logError);
  },

  choicesFor: characterChoices,
  gmChoices: directorChoices,
  board: screamBoard,
  dock: screamDock,
  figuresOf,
  castMenu,

  paper: async () => (await import("./paper.ts")).paper,

  outlineTerms,
  dieOffScreen: (actor) => ({ type: "setDead", actor, dead: true, offScreen: true }),
  score,
  heartbeat,

  horror: currentHorror,
  menaceAmong: (actors) => actors.find(({ type }) => type === "horror"),
  moveName,
  turnedPlayers: horrorPlayers,

  isPresent: ({ side }) => side === "living",
  hasJoinedGM: ({ state, sender }) => horrorSeatOf(state, sender) !== undefined,
  describeStrength,
  describeFaring,
  describeSeating,
  describeUnsettled,
  describeDeath,

  init() {
    registerSettings();
    listenEverywhere("dragstart", dragSkill);
    Hooks.on("hotbarDrop", onHotbarDrop);
    Hooks.on("renderTokenHUD", addHudButtons);
    Hooks.on("chatMessage", onChatLine);
    Hooks.on("dropCanvasData", onMapDrop);
    registerLinks();
  },

  ready() {
    Hooks.on("updateChatMessage", followReveal);

    for (const extra of [announceResources, watchForLoners, registerTours]) optionally(extra);
  },
};
