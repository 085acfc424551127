// The link between tabs, on Foundry's system socket.
import { Relay, type Packet, type Recipient } from "../referee/relay.ts";
import type { Sender } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { delay, inBackground, logError } from "./system.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;

export function me(): Sender {
  return { id: game.user.id, isGM: game.user.isGM };
}

export function hasReferee(): boolean {
  return game.users.activeGM !== null;
}

export class SocketRelay extends Relay {
  constructor(recipient: Recipient) {
    const emit = (packet: Packet): void => {
      game.socket.emit(CHANNEL, packet);
    };
    const activeGM = (): string | undefined => game.users.activeGM?.id ?? undefined;
    super({ tab: foundry.utils.randomID(), me, activeGM, emit, delay, report: logError }, recipient);
  }

  /** Call at `ready`. */
  override open(): void {
    game.socket.on(CHANNEL, (packet: Packet | null, senderId: string | undefined) => {
      // The server appends the sender. Nothing inside the packet is believed about who sent it.
      const user = game.users.get(senderId ?? "");
      if (user && packet) inBackground(this.receive(packet, { id: user.id, isGM: user.isGM }));
    });
    Hooks.on("userConnected", () => {
      this.review();
    });
    Hooks.on("updateUser", (_user, changes) => {
      if ("role" in changes) this.review();
    });
    window.addEventListener("pagehide", () => {
      this.close();
    });
    super.open();
  }
}
