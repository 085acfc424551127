// The System check. It is large and rarely opened, so the rest of this folder loads on demand.
import { registerMenu } from "../foundry/settings.ts";
import { onPacket } from "../foundry/socket.ts";
import { inBackground } from "../foundry/system.ts";
import type { Feature } from "../night/game.ts";
import { leftovers } from "./mark.ts";
import type { Question } from "./wire.ts";

export const systemCheck: Feature = {
  init() {
    const words = { name: "Check.title", label: "Check.title", hint: "Check.menuHint" } as const;
    registerMenu("check", words, "fa-solid fa-stethoscope", async () =>
      (await import("./window.ts")).SystemCheck.open(),
    );
  },

  /** Answers a GM's check, and clears up after one whose tab was closed. */
  async ready() {
    onPacket((packet, asker) => {
      if (packet.kind !== "checkQuestion" || !asker.isGM) return;
      inBackground(import("./responder.ts").then(({ respond }) => respond(packet as Question, asker.id)));
    });
    if (game.user.isActiveGM && leftovers().length > 0) await (await import("./runner.ts")).sweepAbandoned();
  },
};
