// Word passed straight between clients, with no referee, no receipt and nothing saved.
import { CHANNEL } from "./socket.ts";

export function signal(name: string): void {
  game.socket.emit(CHANNEL, { kind: "signal", name });
}

/** The listener is told only whether a GM sent it, so that no name can end up shown or stored. */
export function onSignal(name: string, listener: (fromGM: boolean) => void): void {
  game.socket.on(CHANNEL, (packet: { kind?: string; name?: string } | null, senderId: string | undefined) => {
    if (packet?.kind === "signal" && packet.name === name)
      listener(game.users.get(senderId ?? "")?.isGM ?? false);
  });
}
