// Starts the Night, with its games and features, in Foundry's `init` and `ready`.
import { registerComforts } from "../foundry/comforts.ts";
import { warnOfEarlyBuild } from "../foundry/compat.ts";
import { listenForDice } from "../foundry/dice-so-nice.ts";
import { watchActors } from "../foundry/documents.ts";
import { registerFormat, warnOfNewerWorld } from "../foundry/format.ts";
import { redrawOnChanges } from "../foundry/redraw.ts";
import { watchLayouts } from "../foundry/scene/layout.ts";
import { makeOwnActor, renameTokens } from "../foundry/scene/tokens.ts";
import { registerStored } from "../foundry/settings.ts";
import { registerStatuses } from "../foundry/statuses.ts";
import { inBackground, optionally } from "../foundry/system.ts";
import { registerActions, type ActionHandlers } from "../ui/actions.ts";
import { showAimsOnMap } from "../ui/aim-layer.ts";
import { AIM_ACTIONS } from "../ui/aiming.ts";
import { mountCaptions } from "../ui/captions.ts";
import { loadPartials } from "../ui/templates.ts";
import { openSheet } from "../ui/windows.ts";
import { sendOrWarn } from "./commands.ts";
import { registerDocuments } from "./documents.ts";
import { announceStep, onStep } from "./events.ts";
import type { Feature, Game } from "./game.ts";
import { relay, startRefereeing } from "./referee.ts";
import { allFeatures, plugIn } from "./registry.ts";
import { chooseSound } from "./sounds.ts";
import { nightRules } from "./state.ts";
import { listenForXCard, registerXCard } from "./x-card.ts";

type NightAction =
  | { type: "openSheet"; actor: string }
  | { type: "makeOwnActor"; token: string }
  | { type: "chooseSound"; uuid: string };

declare module "../ui/actions.ts" {
  interface Actions {
    night: NightAction;
  }
}

const ACTIONS: ActionHandlers<NightAction> = {
  openSheet: ({ actor }) => openSheet(game.actors.get(actor)),
  chooseSound,
  async makeOwnActor({ token: uuid }) {
    const token = await fromUuid<TokenDocument.Implementation>(uuid);
    await token?.actor?.sheet?.close();
    await openSheet(token && (await makeOwnActor(token)));
  },
};

export function initNight(games: readonly [Game, ...Game[]], features: readonly Feature[]): void {
  plugIn(games, features);
  registerDocuments();
  registerFormat();
  registerStored("shownStep", String, "");
  registerXCard();
  watchLayouts();
  registerStatuses(
    games.flatMap(({ statuses }) => statuses.derived),
    games.flatMap(({ statuses }) => statuses.settable),
  );
  loadPartials();
  const commands = ["undo", ...nightRules().commandTypes].map((type) => [type, sendOrWarn] as const);
  registerActions({ ...Object.fromEntries(commands), ...ACTIONS, ...AIM_ACTIONS });
  for (const feature of allFeatures()) {
    registerActions(feature.actions ?? {});
    optionally(() => feature.init?.());
  }
  registerComforts();
}

export function readyNight(): void {
  redrawOnChanges();
  startRefereeing();
  listenForXCard();
  onStep(announceStep);
  watchActors(
    ({ name }) => name,
    (actor, _name, former) => {
      if (relay.isReferee) inBackground(renameTokens(actor, former));
    },
  );
  for (const extra of [mountCaptions, showAimsOnMap, listenForDice, warnOfEarlyBuild, warnOfNewerWorld])
    optionally(extra);
  for (const feature of allFeatures()) optionally(() => feature.ready?.());
}
