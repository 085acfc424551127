// A scene keeps its own record of what Moves have done to it, so that it can be restored without its Night: in a
// copy of the scene, or in a later night.
import { keyOf, stands } from "../../rules/scene/hauntings.ts";
import type { Scenes } from "../../rules/scene/scenes.ts";
import type { Edit, Haunting, SceneState } from "../../rules/scene/types.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { deletions } from "../compat.ts";
import { sceneFlags } from "../flags.ts";

function prefixOf(night: string, scene: string): string {
  return `${night}-${scene}-`;
}

/** The scene's record of edits from elsewhere, by key. A blank entry is no edit. */
export function foreignEdits(scene: Scene, night: string): [string, Edit | null][] {
  const id = scene.id ?? "";
  return Object.entries(sceneFlags(scene).haunts ?? {})
    .filter(([key]) => !key.startsWith(prefixOf(night, id)))
    .map(([key, json]) => [key, json ? { ...(JSON.parse(json) as Edit), scene: id } : null]);
}

/** The edits from elsewhere that the scene still shows. */
export function inheritedEdits(scene: Scene, state: SceneState, night: string): Edit[] {
  return foreignEdits(scene, night).flatMap(([, edit]) => (edit && stands(state, edit) ? edit : []));
}

/** Also marks each scene that is haunted, so that none is shared in that state. Only what differs is sent. */
export async function recordHauntings(
  night: string,
  hauntings: readonly Haunting[],
  scenes: Scenes,
): Promise<void> {
  for (const scene of game.scenes.contents) {
    const prefix = prefixOf(night, scene.id);
    const { haunts: stored = {}, haunting: flagged = "" } = sceneFlags(scene);
    const edits = hauntings.map(({ edit }) => edit).filter((edit) => edit.scene === scene.id);
    const wanted = new Map(edits.map((edit) => [prefix + keyOf(edit), JSON.stringify(edit)]));
    const haunts = {
      ...Object.fromEntries([...wanted].filter(([key, json]) => stored[key] !== json)),
      ...deletions(Object.keys(stored).filter((key) => key.startsWith(prefix) && !wanted.has(key))),
    };
    const isForeign = Object.entries(stored).some(([key, json]) => json && !key.startsWith(prefix));
    const haunting = edits.length > 0 || (isForeign && scenes.get(scene.id)?.inherited?.length) ? "yes" : "";
    if (Object.keys(haunts).length === 0 && haunting === flagged) continue;
    await scene.update({ flags: { [SYSTEM_ID]: { haunting, haunts } } });
  }
}
