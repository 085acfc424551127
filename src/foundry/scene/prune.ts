// Drops what a scene's flags hold for an Undo that can no longer come.
import { stands } from "../../rules/scene/hauntings.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { deletions } from "../compat.ts";
import { sceneFlags } from "../flags.ts";
import { foreignEdits } from "./haunt-record.ts";
import { readScene } from "./read.ts";

/** Whether a step that could still be undone names all of these ids. */
type IsInReach = (...ids: string[]) => boolean;

/** Left in place, one of these would pass the GM's own next change to that door or light off as a Move's. */
function lapsedHauntings(scene: Scene, night: string, isInReach: IsInReach): string[] {
  const foreign = foreignEdits(scene, night);
  if (foreign.length === 0) return [];
  const state = readScene(scene);
  return foreign
    .filter(([, edit]) => !edit || !(stands(state, edit) || isInReach(edit.scene, edit.id)))
    .map(([key]) => key);
}

/** For the referee. Safe to repeat. */
export async function pruneScenes(night: string, isInReach: IsInReach): Promise<void> {
  for (const scene of game.scenes.contents) {
    const lapsed = {
      haunts: lapsedHauntings(scene, night, isInReach),
      removed: Object.keys(sceneFlags(scene).removed ?? {}).filter((step) => !isInReach(step)),
    };
    const changes = Object.entries(lapsed)
      .filter(([, keys]) => keys.length > 0)
      .map(([flag, keys]) => [flag, deletions(keys)] as const);
    if (changes.length > 0) await scene.update({ flags: { [SYSTEM_ID]: Object.fromEntries(changes) } });
  }
}
