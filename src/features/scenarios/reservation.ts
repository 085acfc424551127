// The referee lets one tab at a time import a scenario. The world records which, so that the next referee knows too.
// A reservation lasts for as long as its tab answers, since an import can be slow and a tab can close.
import { registerStored } from "../../foundry/settings.ts";
import { onSignal, signal } from "../../foundry/socket.ts";
import { delay } from "../../foundry/system.ts";
import { send } from "../../night/commands.ts";
import type { Mandate, Outcome } from "../../referee/referee.ts";
import { requireGM } from "../../rules/shared/cast.ts";
import { command, flag, id, type Written } from "../../rules/shared/commands.ts";
import { attempt, parse, refusal, type Sender } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

/** How long the tab that holds the shelf has to say that it is still there. */
const ANSWER_MS = 3000;

const ReserveSchema = command("reserveShelf", { holder: id, release: flag });

declare module "../../night/game.ts" {
  interface Commands {
    reservation: Written<typeof ReserveSchema>;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.shelfHolder": string;
  }
}

/** The reservations that this tab holds or has asked for. */
const mine = new Set<string>();
let onAnswer: (() => void) | undefined;

function recordedHolder(): string {
  return game.settings.get(SYSTEM_ID, "shelfHolder");
}

async function isHolderThere(): Promise<boolean> {
  if (mine.has(recordedHolder())) return true;
  return new Promise((resolve) => {
    onAnswer = () => {
      resolve(true);
    };
    signal("whoHoldsShelf");
    void delay(ANSWER_MS).then(() => {
      resolve(false);
    });
  });
}

export async function serveReservation(sent: unknown, sender: Sender, mandate: Mandate): Promise<Outcome> {
  const asked = attempt(() => {
    requireGM(sender);
    return parse(ReserveSchema, sent);
  });
  if ("reason" in asked) return asked;
  const { holder, release } = asked;
  const isAnothers = !["", holder].includes(recordedHolder());
  if (isAnothers && (release || (await isHolderThere()))) return refusal("shelfInUse");
  if (!mandate()) return refusal("notSaved");
  await game.settings.set(SYSTEM_ID, "shelfHolder", release ? "" : holder);
  // Given the command's id, its sender would wait for a receipt.
  return { ok: true, id: holder };
}

/** Does the work, unless another tab holds the shelf. */
export async function withShelf(work: () => Promise<Outcome>): Promise<Outcome> {
  const holder = foundry.utils.randomID();
  mine.add(holder);
  try {
    const reserved = await send({ type: "reserveShelf", holder });
    return reserved.ok ? await work() : reserved;
  } finally {
    mine.delete(holder);
    await send({ type: "reserveShelf", holder, release: true });
  }
}

export function registerReservation(): void {
  registerStored("shelfHolder", String, "");
}

export function answerForReservation(): void {
  onSignal("whoHoldsShelf", () => {
    if (mine.has(recordedHolder())) signal("holdingShelf");
  });
  onSignal("holdingShelf", (fromGM) => {
    if (fromGM) onAnswer?.();
  });
}
