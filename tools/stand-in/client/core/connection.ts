import type { ClientMessage, Request, ServerMessage, Welcome, WorldEvent } from "../../shared/protocol.ts";
import { guarded } from "./hooks.ts";
import { Signal } from "./signal.ts";
import { strict } from "./strict.ts";

type Handler = (...args: unknown[]) => unknown;

const pending = new Map<number, { resolve: (value: unknown) => void; reject: (error: Error) => void }>();
const handlers = new Map<string, Handler[]>();
let link: WebSocket | undefined;
let lastId = 0;
/** Changes that arrive while the system loads wait here for the documents that they change. */
let backlog: WorldEvent[] | undefined = [];

export const worldEvents = new Signal<[WorldEvent]>();
export const disconnected = new Signal();

export function connect(userName: string): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    link = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userName)}`);
    link.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "welcome") resolve(message);
      else receive(message);
    });
    link.addEventListener("close", () => {
      reject(new Error("The stand-in's server closed the connection."));
      disconnected.send();
    });
  });
}

export function releaseBacklog(): void {
  const events = backlog ?? [];
  backlog = undefined;
  for (const event of events) worldEvents.send(event);
}

function receive(message: Exclude<ServerMessage, Welcome>): void {
  if (message.type === "emit") {
    for (const handler of handlers.get(message.event) ?? []) guarded(() => handler(...message.args));
  } else if (message.type === "reply") {
    const waiting = pending.get(message.id);
    pending.delete(message.id);
    if (message.error === undefined) waiting?.resolve(message.value);
    else waiting?.reject(new Error(message.error));
  } else if (message.type === "reload") location.reload();
  else if (backlog) backlog.push(message);
  else worldEvents.send(message);
}

function send(message: ClientMessage): void {
  if (link?.readyState === WebSocket.OPEN) link.send(JSON.stringify(message));
}

/** Never settles if the connection drops. */
export function request(message: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve, reject });
    send({ ...message, id: lastId });
  });
}

export const socket = strict("game.socket", {
  get connected(): boolean {
    return link?.readyState === WebSocket.OPEN;
  },
  emit(event: string, ...args: unknown[]): void {
    if (args.length > 1) throw new Error("A system socket event carries one payload.");
    send({ type: "emit", event, args });
  },
  on(event: string, handler: Handler): void {
    handlers.set(event, [...(handlers.get(event) ?? []), handler]);
  },
  off(event: string, handler?: Handler): void {
    handlers.set(event, handlers.get(event)?.filter((other) => handler && other !== handler) ?? []);
  },
});
