/** When Foundry gives a user control of a token, or takes it away, without being asked. */
import type { Outcome } from "../../shared/protocol.ts";
import { me } from "../core/session.ts";
import type { HostDocument } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { controlledTokens, TokenDocument } from "../documents/token.ts";
import { world } from "../documents/world.ts";
import { panTo } from "./viewport.ts";

/** Only a player who controls nothing is handed a token, and their view goes to it. */
function handOver(tokens: TokenDocument[]): void {
  if (me().isGM || controlledTokens.size > 0) return;
  const object = tokens.find(({ object, isOwner, hidden }) => object && isOwner && !hidden)?.object;
  if (object?.control()) panTo(object.center);
}

export function controlOnViewing({ tokens }: Scene): void {
  handOver([...tokens.filter(({ actorId }) => actorId === me().character?.id), ...tokens]);
}

export function controlAfterChange({ action, entries }: Outcome, documents: HostDocument[]): void {
  for (const token of [...controlledTokens]) {
    const present = world.scenes.viewed?.tokens.get(token.id) === token.document;
    if (!present || !token.isOwner || (token.document.hidden && !me().isGM)) token.release();
  }
  const appeared = ({ id }: HostDocument): boolean =>
    action === "create" || entries.some(({ _id, hidden }) => _id === id && hidden === false);
  handOver(documents.filter((document) => document instanceof TokenDocument).filter(appeared));
}
