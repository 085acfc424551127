// The only part of this folder that loads at start-up, besides the mark. The rest is fetched when needed.
import { CHANNEL } from "../foundry/socket.ts";
import { inBackground } from "../foundry/system.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { isScratch, scratchCollections } from "./mark.ts";
import type { Question } from "./wire.ts";

/** A settings menu must be an application. This one draws nothing, and opens the check instead. */
class CheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { SystemCheck } = await import("./window.ts");
    await SystemCheck.open();
    return this;
  }
}

export function registerCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "check", {
    name: "SCREAM.Check.title",
    label: "SCREAM.Check.title",
    hint: "SCREAM.Check.menuHint",
    icon: "fa-solid fa-stethoscope",
    type: CheckMenu,
    restricted: true,
  });
}

/** Call at `ready`. Answers a GM's check, and clears up after one whose tab was closed. */
export async function attendChecks(): Promise<void> {
  game.socket.on(CHANNEL, (packet: Partial<Question> | null, senderId: string | undefined) => {
    const asker = game.users.get(senderId ?? "");
    if (packet?.kind !== "checkQuestion" || !asker?.isGM) return;
    inBackground(import("./responder.ts").then(({ respond }) => respond(packet as Question, asker.id)));
  });
  if (game.user.isActiveGM && scratchCollections().some((each) => each.some(isScratch)))
    await (await import("./runner.ts")).sweepAbandoned();
}
