// Makes the rules' edits on the scenes. Whatever has been deleted since is passed over.
import type { Edit, EditKind } from "../../rules/scene/types.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { teleportTokens, tokenLevel } from "../compat.ts";
import { DOOR_STATES } from "./layout.ts";

type Applier<Kind extends EditKind> = (
  edits: Edit<Kind>[],
  scene: Scene,
  horror: Actor | undefined,
) => Promise<unknown>;

async function setDoors(edits: Edit<"door">[], scene: Scene): Promise<void> {
  const doors = edits
    .filter(({ id }) => scene.walls.has(id))
    .map(({ id, after }) => ({ _id: id, ds: DOOR_STATES.indexOf(after) as CONST.WALL_DOOR_STATES }));
  // Our own sounds have captions and can be turned off; a door's has neither.
  const quietly = { sound: false } as object;
  if (doors.length > 0) await scene.updateEmbeddedDocuments("Wall", doors, quietly);
}

async function setLights(edits: Edit<"lampOff">[], scene: Scene): Promise<void> {
  const lights = edits
    .filter(({ id }) => scene.lights.has(id))
    .map(({ id, after }) => ({ _id: id, hidden: after }));
  if (lights.length > 0) await scene.updateEmbeddedDocuments("AmbientLight", lights);
}

async function setMood(edits: Edit<"mood">[], scene: Scene): Promise<void> {
  for (const { after } of edits) await scene.update({ environment: structuredClone(after) });
}

async function setDaylight(edits: Edit<"daylight">[], scene: Scene): Promise<void> {
  for (const { after } of edits) await scene.update({ environment: { globalLight: { enabled: after } } });
}

async function setApparitions(
  edits: Edit<"apparition">[],
  scene: Scene,
  horror: Actor | undefined,
): Promise<void> {
  const gone = edits.filter(({ id, after }) => !after && scene.tokens.has(id)).map(({ id }) => id);
  if (gone.length > 0) await scene.deleteEmbeddedDocuments("Token", gone);

  const look = { ...tokenLevel(scene), hidden: false, flags: { [SYSTEM_ID]: { apparition: true } } };
  const made = [];
  for (const { id, after } of edits) {
    if (!after || !horror || scene.tokens.has(id)) continue;
    const token = await horror.getTokenDocument({ ...after, ...look }, { parent: scene });
    made.push({ ...token.toObject(), _id: id });
  }
  if (made.length > 0) await scene.createEmbeddedDocuments("Token", made, { keepId: true });
}

async function setHidden(edits: Edit<"hidden">[], scene: Scene): Promise<void> {
  const tokens = edits
    .filter(({ id }) => scene.tokens.has(id))
    .map(({ id, after }) => ({ _id: id, hidden: after }));
  if (tokens.length > 0) await scene.updateEmbeddedDocuments("Token", tokens);
}

/** A token that has walked on since is not pulled back. */
async function moveTokens(edits: Edit<"position">[], scene: Scene): Promise<void> {
  const moves = edits.flatMap(({ id, before, after }) => {
    const token = scene.tokens.get(id)?._source;
    return token?.x === before.x && token.y === before.y ? [{ _id: id, ...after }] : [];
  });
  if (moves.length > 0) await teleportTokens(scene, moves);
}

async function setPlaying({ id, after }: Edit<"playing">): Promise<void> {
  const sound = await fromUuid<PlaylistSound.Implementation>(id);
  if (!sound || sound.playing === after) return;
  if (after) await sound.parent?.playSound(sound);
  else await sound.update({ playing: false, pausedTime: sound.sound?.currentTime ?? null });
}

/** Music belongs to no scene, and each client flickers its own lights. */
type SceneKind = Exclude<EditKind, "playing" | "flicker">;

/** In the order that they are made. */
const APPLIERS: { [Kind in SceneKind]: Applier<Kind> } = {
  door: setDoors,
  lampOff: setLights,
  mood: setMood,
  daylight: setDaylight,
  apparition: setApparitions,
  position: moveTokens,
  hidden: setHidden,
};

async function applyKind<Kind extends SceneKind>(
  kind: Kind,
  edits: Edit[],
  scene: Scene,
  horror?: Actor,
): Promise<void> {
  await APPLIERS[kind](edits.filter((edit) => edit.kind === kind) as Edit<Kind>[], scene, horror);
}

export async function applyEdits(edits: Edit[], horror?: Actor): Promise<void> {
  for (const id of new Set(edits.map(({ scene }) => scene))) {
    const scene = game.scenes.get(id);
    if (!scene) continue;
    const here = edits.filter((edit) => edit.scene === id);
    // A token is hidden before it moves and shown after, so that it is never seen on its way.
    const hiding = here.filter(({ kind, after }) => kind === "hidden" && after);
    const rest = here.filter((edit) => !hiding.includes(edit));
    await applyKind("hidden", hiding, scene);
    for (const kind of Object.keys(APPLIERS) as SceneKind[]) await applyKind(kind, rest, scene, horror);
  }
  for (const edit of edits) if (edit.kind === "playing") await setPlaying(edit);
}
