// Makes the rules' edits on the scenes. Whatever has been deleted since is passed over.
import type { Edit, EditKind, Haunting } from "../../rules/scene/types.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { teleportTokens, tokenLevel } from "../compat.ts";
import { DOOR_STATES } from "./read.ts";
import { sceneFlags } from "./tokens.ts";

function ofKind<Kind extends EditKind>(edits: Edit[], kind: Kind): Edit<Kind>[] {
  return edits.filter((edit) => edit.kind === kind) as Edit<Kind>[];
}

async function editFixtures(scene: Scene, edits: Edit[]): Promise<void> {
  const doors = ofKind(edits, "door")
    .filter(({ id }) => scene.walls.has(id))
    .map(({ id, after }) => ({ _id: id, ds: DOOR_STATES.indexOf(after) as CONST.WALL_DOOR_STATES }));
  // Our own sounds have captions and can be turned off; a door's has neither.
  const quietly = { sound: false } as object;
  if (doors.length > 0) await scene.updateEmbeddedDocuments("Wall", doors, quietly);

  const lamps = ofKind(edits, "lampOff")
    .filter(({ id }) => scene.lights.has(id))
    .map(({ id, after }) => ({ _id: id, hidden: after }));
  if (lamps.length > 0) await scene.updateEmbeddedDocuments("AmbientLight", lamps);

  for (const { after } of ofKind(edits, "mood")) await scene.update({ environment: structuredClone(after) });
}

async function editApparitions(
  scene: Scene,
  edits: Edit<"apparition">[],
  horror: Actor | undefined,
): Promise<void> {
  const gone = edits.filter(({ id, after }) => !after && scene.tokens.has(id)).map(({ id }) => id);
  if (gone.length > 0) await scene.deleteEmbeddedDocuments("Token", gone);

  const flags = { [SYSTEM_ID]: { apparition: true } } as object;
  const made = [];
  for (const { id, after } of edits) {
    if (!after || !horror || scene.tokens.has(id)) continue;
    const token = await horror.getTokenDocument(
      { ...after, ...tokenLevel(scene), hidden: false, flags },
      { parent: scene },
    );
    made.push({ ...token.toObject(), _id: id });
  }
  if (made.length > 0) await scene.createEmbeddedDocuments("Token", made, { keepId: true });
}

/** A token is hidden before it moves and shown after, so that it is never seen on its way. */
async function editTokens(scene: Scene, edits: Edit[]): Promise<void> {
  const setHidden = async (hidden: boolean): Promise<void> => {
    const tokens = ofKind(edits, "hidden").filter(
      ({ id, after }) => after === hidden && scene.tokens.has(id),
    );
    if (tokens.length > 0)
      await scene.updateEmbeddedDocuments(
        "Token",
        tokens.map(({ id }) => ({ _id: id, hidden })),
      );
  };
  // One that has walked on since is not pulled back.
  const moves = ofKind(edits, "position").filter(({ id, before }) => {
    const token = scene.tokens.get(id)?._source;
    return token?.x === before.x && token.y === before.y;
  });
  await setHidden(true);
  if (moves.length > 0)
    await teleportTokens(
      scene,
      moves.map(({ id, after }) => ({ _id: id, ...after })),
    );
  await setHidden(false);
}

async function editMusic({ id, after }: Edit<"playing">): Promise<void> {
  const sound = await fromUuid<PlaylistSound.Implementation>(id);
  if (!sound || sound.playing === after) return;
  if (after) await sound.parent?.playSound(sound);
  else await sound.update({ playing: false, pausedTime: sound.sound?.currentTime ?? null });
}

export async function applyEdits(edits: Edit[], horror: Actor | undefined): Promise<void> {
  for (const id of new Set(edits.map(({ scene }) => scene))) {
    const scene = game.scenes.get(id);
    if (!scene) continue;
    const here = edits.filter((edit) => edit.scene === id);
    await editFixtures(scene, here);
    await editApparitions(scene, ofKind(here, "apparition"), horror);
    await editTokens(scene, here);
  }
  for (const edit of ofKind(edits, "playing")) await editMusic(edit);
}

/** Marks the scenes that Moves have changed, so that none is shared in that state. */
export async function flagHauntedScenes(hauntings: readonly Haunting[]): Promise<void> {
  for (const scene of game.scenes.contents) {
    const haunting = hauntings.some(({ edit }) => edit.scene === scene.id) ? "yes" : "";
    const flags = { [SYSTEM_ID]: { haunting } } as object;
    if ((sceneFlags(scene).haunting ?? "") !== haunting) await scene.update({ flags });
  }
}
