import { arrivalSpot, centreOf, cornerAt } from "../../rules/scene/geometry.ts";
import type { Point } from "../../rules/scene/types.ts";
import { isMapHidden } from "../camera.ts";
import { tokenLevel } from "../compat.ts";
import { sceneFlags } from "../flags.ts";
import { roomsOn } from "./layout.ts";
import { readScene } from "./read.ts";
import { isOnScene } from "./whose-scene.ts";

function startOf(scene: Scene): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const snap = (pixel: number): number => Math.floor(pixel / size) * size;
  return sceneFlags(scene).start ?? { x: snap(sceneX + sceneWidth / 2), y: snap(sceneY + sceneHeight / 2) };
}

/** One that can be walked to from the start. */
function freeSquare(scene: Scene, taken: readonly Point[] = []): Point {
  const [start, { size }] = [startOf(scene), scene.dimensions];
  const square = { width: size, height: size };
  const [state, middle] = [readScene(scene), centreOf({ ...start, ...square })];
  const rooms = roomsOn(state);
  const others = [...state.tokens, ...taken.map(({ x, y }) => ({ x, y, ...square }))];
  const spot = arrivalSpot(state, middle, others, (each) => rooms.at(each) === rooms.at(middle));
  return spot ? cornerAt(spot, square) : start;
}

/** The tokens that this user has targeted on the map. One that they can no longer see does not count. */
export function targetedTokens(): TokenDocument[] {
  return isMapHidden() ? [] : [...game.user.targets].map((token) => token.document);
}

/** Gives the actor a token near the scene's start, unless it has one there. */
export async function placeToken(actor: Actor, scene: Scene, id?: string): Promise<void> {
  if (isOnScene(actor, scene)) return;
  const token = await actor.getTokenDocument(
    { ...freeSquare(scene), ...tokenLevel(scene) },
    { parent: scene },
  );
  await scene.createEmbeddedDocuments(
    "Token",
    [{ ...token.toObject(), _id: id ?? foundry.utils.randomID() }],
    { keepId: true },
  );
}

/** Gives actors tokens near the scene's start, in one write. Each is like the token that its actor has, if any. */
export async function bringTokens(
  scene: Scene,
  arrivals: readonly { actor: string; token: string }[],
): Promise<void> {
  const made: (Point & { _id: string })[] = [];
  for (const { actor: id, token: _id } of arrivals) {
    const actor = game.actors.get(id);
    if (!actor) continue;
    const token = linkedTokens(actor)[0] ?? (await actor.getTokenDocument({}, { parent: scene }));
    const { _movementHistory, _regions, elevation, ...look } = token.toObject();
    made.push({ ...look, ...freeSquare(scene, made), ...tokenLevel(scene), _id });
  }
  if (made.length > 0) await scene.createEmbeddedDocuments("Token", made, { keepId: true });
}

/** Turns an unlinked token into a linked one, with a new actor that holds what the token held. */
export async function makeOwnActor(token: TokenDocument): Promise<Actor | undefined> {
  if (!token.actor || token.actorLink) return undefined;
  const { _id, ...data } = token.actor.toObject();
  const { name } = token;
  const prototypeToken = { ...data.prototypeToken, name, actorLink: true };
  const actor = await Actor.implementation.create({ ...data, name, prototypeToken });
  if (actor) await token.update({ actorId: actor.id, actorLink: true });
  return actor;
}

/** Foundry also counts as dependent any token that was never saved, or that lies inside an Adventure. */
export function linkedTokens(actor: Actor): TokenDocument[] {
  return actor
    .getDependentTokens({ linked: true })
    .filter((token) => game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token);
}

/** A token that was given a name of its own keeps it. */
export async function renameTokens(actor: Actor, formerName: string): Promise<void> {
  for (const token of linkedTokens(actor)) {
    if (token.name === formerName) await token.update({ name: actor.name });
  }
}
