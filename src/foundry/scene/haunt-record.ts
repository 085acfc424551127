// A scene keeps its own record of what Moves have done to it, so that it can be restored without its Night: in a
// copy of the scene, or in a later night.
import { keyOf, stands } from "../../rules/scene/hauntings.ts";
import type { Scenes } from "../../rules/scene/scenes.ts";
import type { Edit, Haunting, SceneState } from "../../rules/scene/types.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { sceneFlags } from "../flags.ts";

function prefixOf(night: string, scene: string): string {
  return `${night}-${scene}-`;
}

/** The edits from elsewhere that the scene still shows. */
export function inheritedEdits(scene: Scene, state: SceneState, night: string): Edit[] {
  return Object.entries(sceneFlags(scene).haunts ?? {})
    .filter(([key, json]) => json && !key.startsWith(prefixOf(night, state.id)))
    .map(([, json]) => ({ ...(JSON.parse(json) as Edit), scene: state.id }))
    .filter((edit) => stands(state, edit));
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
    const wanted: Record<string, string> = Object.fromEntries([
      ...Object.keys(stored).flatMap((key) => (key.startsWith(prefix) ? [[key, ""] as const] : [])),
      ...edits.map((edit) => [prefix + keyOf(edit), JSON.stringify(edit)] as const),
    ]);
    const haunts = Object.entries(wanted).filter(([key, json]) => stored[key] !== json);
    const isForeign = Object.entries(stored).some(([key, json]) => json && !key.startsWith(prefix));
    const haunting = edits.length > 0 || (isForeign && scenes.get(scene.id)?.inherited?.length) ? "yes" : "";
    if (haunts.length === 0 && haunting === flagged) continue;
    await scene.update({ flags: { [SYSTEM_ID]: { haunting, haunts: Object.fromEntries(haunts) } } });
  }
}
