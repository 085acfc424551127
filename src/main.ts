import "virtual:icons.css";
import "./styles/index.css";
import { onIntent } from "./foundry/buttons.ts";
import { warnOfEarlyBuild } from "./foundry/compat.ts";
import { redrawOnChanges } from "./foundry/redraw.ts";
import { listenForDice } from "./foundry/rolling.ts";
import { optionally } from "./foundry/system.ts";
import { loadPartials } from "./foundry/templates.ts";
import { mountSafety } from "./safety/bar.ts";
import { registerBoundaries } from "./safety/boundaries.ts";
import { registerHold } from "./safety/hold.ts";
import { addMapButton, registerScenarios, repairImportedScenes } from "./scenarios/entry.ts";
import { api } from "./scream/api.ts";
import { loadTours, registerHabits } from "./scream/habits/index.ts";
import { startAnnouncing } from "./scream/play/announce.ts";
import { startCues } from "./scream/play/cues.ts";
import { perform } from "./scream/play/intents.ts";
import { link, startRefereeing } from "./scream/play/referee.ts";
import { registerDocuments, registerWindows } from "./scream/register.ts";
import { registerSettings } from "./scream/settings.ts";
import { onScenario } from "./scream/start/scenario.ts";

import { addDoor, usher } from "./scream/start/usher.ts";
import { registerStatuses } from "./scream/statuses.ts";
import { undoButton } from "./scream/views/board-log.ts";
import { registerComforts } from "./stage/comfort.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerWindows();
  registerSettings();
  registerComforts();
  registerBoundaries();
  registerHold();
  registerScenarios();
  registerStatuses();
  loadPartials();
  onIntent(perform);
  Object.assign(game.system, { api });
  optionally(registerHabits);
});

Hooks.once("ready", () => {
  redrawOnChanges();
  startRefereeing();
  startAnnouncing();
  mountSafety({
    send: (command) => link.send({ ...command, id: foundry.utils.randomID() }),
    undoButton: () => undoButton(true),
  });
  for (const extra of [startCues, listenForDice, usher, loadTours, warnOfEarlyBuild]) optionally(extra);
});

Hooks.on("scream.scenario", onScenario);
Hooks.on("renderActorDirectory", addDoor);
Hooks.on("renderSceneDirectory", addMapButton);
Hooks.on("importAdventure", repairImportedScenes);
