// Shows each user the map that matters to them. On Foundry 14 a player with no token may be shown no map at all,
// even once the token comes.
import { releaseTokens, visit } from "../../foundry/camera.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentViewer, myRole, presentCast } from "../../night/viewer.ts";
import { whereIs, type Whereabouts } from "../../rules/scene/whereabouts.ts";

/** A player's own character or, for anyone else, the cast for as long as it is all on one map. */
function followed(): Whereabouts | undefined {
  const [{ state }, cast] = [currentViewer(), presentCast()];
  const mine = game.user.isGM ? undefined : cast.find(({ id }) => id === myRole()?.id);
  const places = (mine ? [mine] : cast).flatMap((each) => whereIs(state, each) ?? []);
  return places.every(({ scene }) => scene === places[0]?.scene) ? places[0] : undefined;
}

export function followCast(): void {
  let active = game.scenes.active;
  let shown = game.user.isGM ? followed()?.scene.id : undefined;

  let part = myRole()?.id;
  const follow = (): void => {
    // The canvas asks for another redraw when it is ready.
    if (canvas.loading) return;
    const where = followed();
    // A change of the active scene is Foundry's own to follow.
    const isNews = active === game.scenes.active && (where?.scene.id !== shown || part !== myRole()?.id);
    if (where && isNews && !(game.user.isGM && where.scene.id === game.scenes.viewed?.id))
      inBackground(visit(where.scene.id, where.at));
    // The token in hand would be the only one seen through.
    if (part && part !== myRole()?.id && !game.user.isGM) releaseTokens();
    [active, shown, part] = [game.scenes.active, where?.scene.id, myRole()?.id];
  };
  onRedraw(follow);
  follow();
}
