// The link between tabs, on Foundry's system socket.
import { Link, type Desk, type Packet } from "../referee/link.ts";
import type { Sender } from "../rules/game.ts";
import { delay, inBackground, logError, SYSTEM_ID } from "./system.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;

export function me(): Sender {
  return { id: game.user.id, isGM: game.user.isGM };
}

export function hasReferee(): boolean {
  return game.users.activeGM !== null;
}

export class SocketLink extends Link {
  constructor(desk: Desk) {
    const emit = (packet: Packet): void => {
      game.socket.emit(CHANNEL, packet);
    };
    const activeGM = (): string | undefined => game.users.activeGM?.id ?? undefined;
    super({ tab: foundry.utils.randomID(), me, activeGM, emit, delay, report: logError }, desk);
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
