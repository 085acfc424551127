// On Foundry 14 a player with no token may be shown no map, and may not be shown it when the token comes.
import { lookAt } from "../../foundry/camera.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";

function standing(): { scene: Scene | undefined; token: TokenDocument | undefined } {
  const scene = game.scenes.active ?? undefined;
  return { scene, token: scene?.tokens.find(({ actor }) => actor?.isOwner ?? false) };
}

async function show(scene: Scene, { x, y, hidden }: TokenDocument): Promise<void> {
  if (!scene.isView || !canvas.ready) await scene.view();
  if (scene.isView && canvas.ready && !hidden) lookAt({ x, y });
}

/** A change of scene is Foundry's own to follow. */
export function showMapWithFirstToken(): void {
  let was = standing();
  onRedraw(() => {
    // The canvas asks for another redraw when it is ready.
    if (canvas.loading) return;
    const now = standing();
    if (now.scene && now.token && now.scene === was.scene && !was.token)
      inBackground(show(now.scene, now.token));
    was = now;
  });
}
