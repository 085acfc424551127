// The referee, wired to this world.
import { isBoundaryCommand, readBoundaries, serveBoundary } from "../features/safety/boundaries.ts";
import { newerWorld, recordFormat } from "../foundry/format.ts";
import { OnDemand } from "../foundry/on-demand.ts";
import { SocketRelay } from "../foundry/socket.ts";
import { inBackground, logError } from "../foundry/system.ts";
import { throwsDice } from "../games/frights/send.ts";
import { mirrorPools } from "../games/frights/state.ts";
import { readScream } from "../games/scream/state.ts";
import { Referee, type Mandate, type Outcome } from "../referee/referee.ts";
import { bothGames, type NightEvent, type Tables } from "../rules/games.ts";
import { openRolls } from "../rules/scream/rolls.ts";
import type { Sender } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { readTables } from "./table.ts";
import { isReceipted, readLog } from "./world.ts";

/** Only the tab that referees needs these. */
const duties = new OnDemand(() => import("./duties.ts"));

let shownStep = "";
let tidyQueued = false;

/** Each step is shown before the next begins, so only the latest can be unfinished. */
async function showLatestStep(): Promise<void> {
  const step = readLog().at(-1);
  if (!step || [shownStep, game.settings.get(SYSTEM_ID, "shownStep")].includes(step.id)) return;
  shownStep = step.id;
  await duties.loaded.showStep(step);
}

async function followUp(): Promise<void> {
  const { lendHorror, mirrorStatuses } = duties.loaded;
  await showLatestStep().catch(logError);
  await mirrorStatuses(readScream()).catch(logError);
  await mirrorPools().catch(logError);
  await lendHorror(readScream());
}

export const referee = new Referee<Tables, NightEvent>(
  bothGames,
  {
    read: readTables,
    log: readLog,
    hasReceipt: isReceipted,
    commit: (step) => duties.loaded.commit(step),
    followUp,
  },
  logError,
);

/** Catches up with edits by hand, and with whatever an earlier referee left unfinished. */
function tidy(): void {
  if (tidyQueued || !link.isReferee || newerWorld()) return;
  tidyQueued = true;
  inBackground(
    referee.inTurn(async () => {
      tidyQueued = false;
      await duties.load();
      if (!link.isReferee) return;
      await recordFormat();
      const night = await duties.loaded.ensureNight();
      await followUp();
      await duties.loaded.flagHauntedScenes(night.system.hauntings);
      // Recorded, so that the next referee does not post again a card that the GM has deleted.
      if (shownStep === readLog().at(-1)?.id && shownStep !== game.settings.get(SYSTEM_ID, "shownStep")) {
        await game.settings.set(SYSTEM_ID, "shownStep", shownStep);
      }
    }),
  );
}

function serve(command: unknown, sender: Sender, mandate: Mandate): Promise<Outcome> {
  return referee.serve(mandate, async () => {
    await duties.load();
    const request = command as { type: unknown; id: string; name: string };
    const locked = newerWorld();
    if (locked) return locked;
    if (isBoundaryCommand(request)) return serveBoundary(command, sender);
    if (throwsDice(request) && !isReceipted(request.id))
      return duties.loaded.resolveSituation(request, sender);
    if (request.type === "newCharacter" && !isReceipted(request.id)) {
      const refusal = duties.loaded.whyNoNewCharacter(command, sender);
      if (refusal) return refusal;
      await duties.loaded.prepareNewCharacter(request);
    }
    return referee.carryOut(command, sender);
  });
}

export const link: SocketRelay = new SocketRelay({
  serve,
  hasReceipt: (id) => isReceipted(id) || readBoundaries().some((boundary) => boundary.id === id),
  onElected: tidy,
});

/** Foundry's own "Reveal To Everyone" must reveal the roll to the rules too. */
function followReveal(message: ChatMessage, changes: object): void {
  if (!link.isReferee || !("whisper" in changes) || message.whisper.length > 0) return;
  const roll = openRolls(readScream()).find(({ id }) => id === message.id);
  if (!roll || roll.audience.length === 0) return;
  const command = { type: "revealRoll", id: foundry.utils.randomID(), roll: roll.id };
  inBackground(link.send(command));
}

export function startRefereeing(): void {
  for (const hook of [
    "createActor",
    "updateActor",
    "deleteActor",
    "updateUser",
    "deleteUser",
    "updateScene",
  ] as const) {
    Hooks.on(hook, tidy);
  }
  Hooks.on("updateChatMessage", followReveal);
  link.open();
}
