// Shows each user the map that matters to them. On Foundry 14 a player with no token may be shown no map at all,
// even once the token comes.
import { releaseTokens, visit } from "../../foundry/camera.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { isOnScene } from "../../foundry/scene/whose-scene.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentViewer, myRole, presentCast } from "../../night/viewer.ts";
import { whereIs, type Whereabouts } from "../../rules/scene/whereabouts.ts";

/** A player's own character or, for an onlooker or a GM, the cast for as long as it is all on one map. */
function followed(): { where: Whereabouts; part: string } | undefined {
  const [{ state }, cast] = [currentViewer(), presentCast()];
  const mine = game.user.isGM ? undefined : cast.find(({ id }) => id === myRole()?.id);
  const seen = mine
    ? [mine]
    : cast.filter(({ id }) => game.actors.get(id)?.testUserPermission(game.user, "OBSERVER"));
  const [where, ...others] = seen.flatMap((each) => whereIs(state, each) ?? []);
  return where && others.every(({ scene }) => scene === where.scene)
    ? { where, part: mine?.id ?? "" }
    : undefined;
}

export function followCast(): void {
  let active = game.scenes.active;
  let shown = game.user.isGM ? followed() : undefined;
  const follow = (): void => {
    const [now, was] = [followed(), shown];
    shown = now;
    if (active !== game.scenes.active) {
      active = game.scenes.active;
      // Foundry is taking everyone there. If it is part of the play, and no title card, those who are elsewhere
      // go back to their own map once it has.
      const isPlayed = presentCast().some((each) => isOnScene(each, active));
      if (now?.part && isPlayed && now.where.scene.id !== active?.id) shown = undefined;
      return;
    }
    if (!now || (now.where.scene.id === was?.where.scene.id && now.part === was.part)) return;
    // The token in hand would be the only one seen through.
    if (was && now.part !== was.part) releaseTokens();
    const isThere = canvas.ready && game.scenes.viewed?.id === now.where.scene.id;
    if (now.part || !isThere) inBackground(visit(now.where.scene.id, now.where.at));
  };
  onRedraw(follow);
  follow();
}
