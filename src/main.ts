import "virtual:icons.css";
import "./styles/index.css";
import { api } from "./api.ts";
import { attendChecks, registerCheck } from "./system-check/entry.ts";
import { onIntent } from "./ui/buttons.ts";
import { warnOfEarlyBuild } from "./foundry/compat.ts";
import { registerFormat, warnOfNewerWorld } from "./foundry/format.ts";
import { redrawOnChanges } from "./foundry/redraw.ts";
import { listenForDice } from "./foundry/dice-so-nice.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { inBackground, optionally } from "./foundry/system.ts";
import { loadPartials } from "./ui/templates.ts";
import { EMPTY_STATUSES, registerFrightsSettings } from "./games/frights/state.ts";
import { startAnnouncing } from "./night/announce.ts";

import { mountNarrator } from "./night/narrator.ts";
import { send } from "./night/orders.ts";
import { registerPitchLines } from "./features/pitch/lines.ts";
import { startRefereeing } from "./night/referee.ts";
import { addDoor, usher } from "./night/usher.ts";
import { registerDocuments, registerWindows } from "./register.ts";
import { CONDITIONS } from "./rules/scream/moves.ts";
import { mountSafety } from "./features/safety/bar.ts";
import { registerBoundaries } from "./features/safety/boundaries.ts";
import { registerHold } from "./night/x-card.ts";
import { addMapButton, registerScenarios, repairImportedScenes } from "./features/scenarios/entry.ts";
import { loadTours, registerHabits } from "./games/scream/habits/index.ts";
import { startCues } from "./games/scream/play/cues.ts";
import { registerSettings } from "./games/scream/settings.ts";
import { DERIVED_STATUSES } from "./games/scream/statuses.ts";
import { registerComforts } from "./foundry/comforts.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerWindows();
  registerFormat();
  registerSettings();
  registerComforts();
  registerBoundaries();
  registerHold();
  registerScenarios();
  registerFrightsSettings();
  registerStatuses([...DERIVED_STATUSES, ...EMPTY_STATUSES], CONDITIONS);
  loadPartials();
  onIntent(async (intent) => (await import("./night/intents.ts")).perform(intent));
  Object.assign(game.system, { api });
  optionally(registerHabits);
  optionally(registerPitchLines);
  optionally(registerCheck);
});

Hooks.once("ready", () => {
  redrawOnChanges();
  startRefereeing();
  startAnnouncing();
  mountSafety({
    send,
    undoButton: async () => (await import("./night/log.ts")).undoButton(true),
  });
  const extras = [mountNarrator, startCues, listenForDice, usher, loadTours, attendChecks];
  for (const extra of [...extras, warnOfEarlyBuild, warnOfNewerWorld]) optionally(extra);
});

Hooks.on("scream.scenario", (start, options) => {
  inBackground(import("./night/scenario.ts").then(({ onScenario }) => onScenario(start, options)));
});
Hooks.on("renderActorDirectory", addDoor);
Hooks.on("renderSceneDirectory", addMapButton);
Hooks.on("importAdventure", repairImportedScenes);
