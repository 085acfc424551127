import "virtual:icons.css";
import { api } from "./api.ts";
import { arrival } from "./features/arrival/index.ts";
import { board } from "./features/board/index.ts";
import { casting } from "./features/casting/index.ts";
import { credits } from "./features/credits/index.ts";
import { cutaways } from "./features/cutaways/index.ts";
import { dock } from "./features/dock/index.ts";
import { faces } from "./features/faces/index.ts";
import { handouts } from "./features/handouts/index.ts";
import { maps } from "./features/maps/index.ts";
import { outline } from "./features/outline/index.ts";
import { pitch } from "./features/pitch/index.ts";
import { printing } from "./features/printing/index.ts";
import { reference } from "./features/reference/index.ts";
import { safety } from "./features/safety/index.ts";
import { scenarios } from "./features/scenarios/index.ts";
import { screenReader } from "./features/screen-reader/index.ts";
import { screens } from "./features/screens/index.ts";
import { series } from "./features/series/index.ts";
import { soundtrack } from "./features/soundtrack/index.ts";
import { welcomeBabele } from "./foundry/babele.ts";
import { frights } from "./games/frights/index.ts";
import { scream } from "./games/scream/index.ts";
import { initNight, readyNight } from "./night/start.ts";
import "./styles/index.css";
import { systemCheck } from "./system-check/index.ts";
import { notePlainContent } from "./ui/cards.ts";
import { tidyAfterClicks } from "./ui/clicks.ts";

notePlainContent();
tidyAfterClicks();
welcomeBabele();

Hooks.once("init", () => {
  initNight(
    [scream, frights],
    [
      safety,
      arrival,
      screenReader,
      soundtrack,
      cutaways,
      maps,
      outline,
      dock,
      screens,
      board,
      casting,
      faces,
      credits,
      series,
      handouts,
      pitch,
      printing,
      reference,
      scenarios,
      systemCheck,
    ],
  );
  Object.assign(game.system, { api });
});

// Our fonts, capitals and line breaks follow the page's language.
Hooks.once("i18nInit", () => {
  document.documentElement.lang = game.i18n.lang;
});

Hooks.once("ready", readyNight);
