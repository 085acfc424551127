// The referee, wired to this world.
import { newerWorld, upgradeWorld } from "../foundry/format.ts";
import { pruneScenes } from "../foundry/scene/prune.ts";
import { SocketRelay } from "../foundry/socket.ts";
import { inBackground, logError } from "../foundry/system.ts";
import { type Mandate, type Outcome, Referee } from "../referee/referee.ts";
import type { Envelope } from "../referee/relay.ts";
import type { Step } from "../referee/steps.ts";
import type { NightState } from "../rules/shared/games.ts";
import type { Sender } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { commitTo, ensureNight } from "./commit.ts";
import { currentNight, isInReach, isReceipted, readLog } from "./current.ts";
import { showStep } from "./events.ts";
import type { Command, GameId, NightEvent } from "./game.ts";
import { migrateNights } from "./migration.ts";
import { allFeatures, commandHandler } from "./registry.ts";
import { withPlace } from "./screenplay.ts";
import { nightRules, readState } from "./state.ts";
import { keepChapters } from "./story.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.shownStep": string;
  }
}

let shownStep = "";
let tidyQueued = false;

/** Each step is shown before the next begins, so only the latest can be unfinished. */
async function followUp(): Promise<void> {
  const step = readLog().at(-1);
  if (step && step.id !== shownStep && !game.settings.get(SYSTEM_ID, "shownStep").includes(step.id)) {
    shownStep = step.id;
    await showStep(step);
  }
  for (const each of allFeatures()) await each.sync?.().catch(logError);
  const night = currentNight();
  if (!night) return;
  await keepChapters(night);
  await pruneScenes(night.id, isInReach);
}

export const referee = new Referee<NightState<GameId>, NightEvent>(
  { decide: (...args) => nightRules().decide(...args), facts: (state) => nightRules().facts(state) },
  {
    read: readState,
    log: readLog,
    hasReceipt: isReceipted,
    commit: async (step) => commitTo(await ensureNight(), withPlace(step)),
    followUp,
  },
  logError,
);

/** Before a night is taken up again. Whichever Night a later referee finds current, its last step has been shown. */
export async function skipStep({ id }: Step<unknown>): Promise<void> {
  await game.settings.set(SYSTEM_ID, "shownStep", [readLog().at(-1)?.id, id].join(" "));
}

/** Catches up with edits by hand, and with whatever an earlier referee left unfinished. */
function tidy(): void {
  if (tidyQueued || !relay.isReferee || newerWorld()) return;
  tidyQueued = true;
  inBackground(
    referee.inTurn(async () => {
      tidyQueued = false;
      if (!relay.isReferee) return;
      await upgradeWorld(migrateNights);
      await ensureNight();
      await followUp();
      // Recorded, so that the next referee does not post again a card that the GM has deleted.
      if (shownStep === readLog().at(-1)?.id && shownStep !== game.settings.get(SYSTEM_ID, "shownStep")) {
        await game.settings.set(SYSTEM_ID, "shownStep", shownStep);
      }
    }),
  );
}

function serve(sent: unknown, sender: Sender, mandate: Mandate): Promise<Outcome> {
  const command = sent as Command & Envelope;
  return referee.serve(mandate, async () => {
    await upgradeWorld(migrateNights);
    const handler = isReceipted(command.id) ? {} : commandHandler(command);
    return newerWorld() ?? handler.serve?.(command, sender, mandate) ?? referee.carryOut(command, sender);
  });
}

function isSaved(id: string): boolean {
  const handlers = allFeatures().flatMap(({ commands = {} }) => Object.values(commands));
  return isReceipted(id) || handlers.some((handler) => handler.isSaved?.(id));
}

export const relay: SocketRelay = new SocketRelay({ serve, hasReceipt: isSaved, onElected: tidy });

export function startRefereeing(): void {
  const changes = [
    "createActor",
    "updateActor",
    "deleteActor",
    "createToken",
    "createItem",
    "updateItem",
    "deleteItem",
    "createScene",
    "updateUser",
    "deleteUser",
    "updateScene",
  ] as const;
  for (const hook of changes) Hooks.on(hook, tidy);
  relay.open();
}
