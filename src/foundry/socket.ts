// The system's socket: the referee's relay, and signals that pass straight between clients.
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

/** The server appends the sender. Nothing inside a packet is believed about who sent it. */
export function onPacket(listener: (packet: { kind?: unknown }, sender: Sender) => void): void {
  game.socket.on(CHANNEL, (packet: object | null, senderId: string | undefined) => {
    const user = game.users.get(senderId ?? "");
    if (user && packet) listener(packet, { id: user.id, isGM: user.isGM });
  });
}

function emit(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
}

/** It needs no referee, and nothing is saved. */
export function signal(name: string): void {
  emit({ kind: "signal", name });
}

/** The listener is told only whether a GM sent it, so that no name can end up shown or stored. */
export function onSignal(name: string, listener: (fromGM: boolean) => void): void {
  onPacket((packet, { isGM }) => {
    if (packet.kind === "signal" && "name" in packet && packet.name === name) listener(isGM);
  });
}

export class SocketRelay extends Relay {
  constructor(recipient: Recipient) {
    const activeGM = (): string | undefined => game.users.activeGM?.id ?? undefined;
    super({ tab: foundry.utils.randomID(), me, activeGM, emit, delay, report: logError }, recipient);
  }

  /** Call at `ready`. */
  override open(): void {
    onPacket((packet, sender) => {
      inBackground(this.receive(packet as Packet, sender));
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
