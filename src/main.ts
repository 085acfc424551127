import "virtual:icons.css";
import "./styles/index.css";
import { onIntent } from "./foundry/buttons.ts";
import { warnOfEarlyBuild } from "./foundry/compat.ts";
import { redrawOnChanges } from "./foundry/redraw.ts";
import { loadPartials } from "./foundry/templates.ts";
import { addMapButton, registerScenarios, repairImportedScenes } from "./scenarios/entry.ts";
import { api } from "./scream/api.ts";
import { startAnnouncing } from "./scream/play/announce.ts";
import { perform } from "./scream/play/intents.ts";
import { startRefereeing } from "./scream/play/referee.ts";
import { registerDocuments, registerWindows } from "./scream/register.ts";
import { registerSettings } from "./scream/settings.ts";
import { addDoor, usher } from "./scream/start/usher.ts";
import { registerStatuses } from "./scream/statuses.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerWindows();
  registerSettings();
  registerScenarios();
  registerStatuses();
  loadPartials();
  onIntent(perform);
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  redrawOnChanges();
  startRefereeing();
  startAnnouncing();
  usher();
  warnOfEarlyBuild();
});

Hooks.on("renderActorDirectory", addDoor);
Hooks.on("renderSceneDirectory", addMapButton);
Hooks.on("importAdventure", repairImportedScenes);
