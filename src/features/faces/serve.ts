// A player may not upload, so they send only their choices, and the referee paints and stores the pictures.
import { facePictures, isFace } from "../../content/faces/index.ts";
import { idFrom } from "../../content/files/names.ts";
import { tryUpload, worldFolder } from "../../foundry/files.ts";
import { drawSvg, webpOf } from "../../foundry/pictures.ts";
import { linkedTokens } from "../../foundry/scene/tokens.ts";
import type { Outcome } from "../../referee/referee.ts";
import { refusal, type Sender } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { fetchKit } from "./kit.ts";

/** Safe to repeat: the files are named for the face. */
export async function serveFace(sent: { actor: unknown; face: unknown }, sender: Sender): Promise<Outcome> {
  const [actor, user, kit] = [
    game.actors.get(String(sent.actor)),
    game.users.get(sender.id),
    await fetchKit(),
  ];
  if (!actor || !user) return refusal("noCharacter");
  if (!actor.testUserPermission(user, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER))
    return refusal("notYours", { name: actor.name });
  if (!isFace(kit, sent.face)) return refusal("badFace");

  const [face, drawings, folder] = [
    JSON.stringify(sent.face),
    facePictures(kit, sent.face),
    await worldFolder("faces"),
  ];
  const [img, src] = await Promise.all(
    (["portrait", "token"] as const).map(async (kind) => {
      const picture = await webpOf(await drawSvg(drawings[kind]));
      return tryUpload(folder, new File([picture], `${idFrom(face)}-${kind}.webp`, { type: picture.type }));
    }),
  );
  if (!img || !src) return refusal("faceNotStored", { folder });
  await actor.update({ img, prototypeToken: { texture: { src } }, flags: { [SYSTEM_ID]: { face } } });
  for (const token of linkedTokens(actor)) await token.update({ texture: { src } });
  // Given the command's id, its sender would wait for a receipt.
  return { ok: true, id: actor.id };
}
