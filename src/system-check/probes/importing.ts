// The ways in which documents and files come into a world.
import { upload } from "../../features/scenarios/uploads.ts";
import { worldFolder } from "../../foundry/files.ts";
import { t } from "../../foundry/i18n.ts";
import { linkedTokens, placeToken } from "../../foundry/scene/tokens.ts";
import { present, same, Skipped } from "../expect.ts";
import { scratchId } from "../mark.ts";
import type { Probes } from "./types.ts";

export const IMPORTING: Probes = {
  async duplicate(scratch) {
    const actor = await scratch.character();
    // Not saved by Foundry, which would give it an id that the clean-up does not know.
    const source = (actor as Actor).clone(undefined, { addSource: true }).toObject();
    const copy = await scratch.actor("character", source);
    same(
      [copy._stats.duplicateSource, copy.items.size, copy.toObject().system],
      [actor.uuid, actor.items.size, actor.toObject().system],
    );
  },

  /** An Adventure of scratch documents, which is never saved and so overwrites nothing. */
  async adventure(scratch) {
    const [actor, scene] = [await scratch.character(), await scratch.rooms()];
    await actor.update({ prototypeToken: { displayName: CONST.TOKEN_DISPLAY_MODES.NONE } });
    await placeToken(actor, scene);
    const contents = { actors: [actor.toObject()], scenes: [scene.toObject()] };
    await scene.delete();
    await actor.delete();

    const adventure = new Adventure.implementation({ _id: scratchId(), name: scratch.name, ...contents });
    await adventure.import({ dialog: false });
    const imported = present(game.actors.get(actor.id), "Actor");
    same(imported.prototypeToken.displayName, CONST.TOKEN_DISPLAY_MODES.NONE);
    // The Adventure's own copy of the token must not count.
    same(
      linkedTokens(imported).map(({ parent }) => parent === game.scenes.get(scene.id)),
      [true],
    );
  },

  /** Foundry cannot remove a file, so every run writes over the same small one. */
  async upload() {
    if (!game.user.can("FILES_UPLOAD")) throw new Skipped(t("Check.needs.uploads"));
    const text = foundry.utils.randomID();
    const path = await upload(
      await worldFolder(),
      new File([text], "system-check.txt", { type: "text/plain" }),
    );
    same(await (await fetch(path, { cache: "no-store" })).text(), text);
    return t("Check.note.uploaded", { path });
  },
};
