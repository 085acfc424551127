// The dead, and players who only watch, are lent Observer on the living, and so see through their tokens.
import { refreshSight, releaseTokens } from "../../foundry/camera.ts";
import { watchActors, type With } from "../../foundry/documents.ts";
import { isWatching, tokenFlags } from "../../foundry/flags.ts";
import { lend } from "../../foundry/loans.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { currentGame } from "../../night/current.ts";
import { gameOf } from "../../night/registry.ts";
import type { RoleData } from "../../night/roles.ts";
import { isOnlooker } from "../../night/viewer.ts";
import type { MapState } from "../../rules/scene/scenes.ts";
import { castOf, mayPlay } from "../../rules/shared/cast.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { listenEverywhere } from "../../ui/detached.ts";

export async function watch(): Promise<void> {
  await game.user.update({ flags: { [SYSTEM_ID]: { watching: !isWatching(game.user) } } });
}

export async function lendSight(state: MapState): Promise<void> {
  const [played, cast] = [currentGame(), castOf(state)];
  const present = cast.filter((each) => played.isPresent(each));
  const watching = game.users
    .filter(
      (user) =>
        !user.isGM &&
        isWatching(user) &&
        !present.some((each) => mayPlay(each, { id: user.id, isGM: false })),
    )
    .map(({ id }) => id);
  const onlookers = [...new Set([...(played.turnedPlayers?.(state) ?? []), ...watching])];
  for (const actor of game.actors.contents as With<Actor.Implementation, RoleData>[]) {
    if (gameOf(actor.type)?.characterType !== actor.type) continue;
    const isSeen = present.some(({ id }) => id === actor.id);
    await lend(actor, isSeen ? onlookers : [], CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
  }
}

/**
 * Foundry hands a player a token of theirs whenever one appears, and they then see through that alone. Onlookers
 * keep only a token that they took themselves, and only while it is shown.
 */
export function keepHandsFree(): void {
  if (game.user.isGM) return;

  let [isTouching, wasOnlooker] = [false, false];
  const release = (): void => {
    // Not from within Foundry's own taking of control.
    if (isOnlooker()) setTimeout(releaseTokens);
  };
  for (const type of ["pointerdown", "pointerup", "click", "keydown"] as const) {
    listenEverywhere(type, ({ target }) => {
      // A press on the dock can change scene, and so bring a token.
      isTouching = !(target as Element).closest(".sth-overlay, .sth-aim-layer");
      setTimeout(() => (isTouching = false));
    });
  }
  Hooks.on("controlToken", ({ document }, taken) => {
    if (taken && (!isTouching || tokenFlags(document).body)) release();
  });
  Hooks.on("updateToken", (_token, { hidden }) => {
    if (hidden) release();
  });
  onRedraw(() => {
    if (!wasOnlooker) release();
    wasOnlooker = isOnlooker();
  });
  watchActors((actor) => actor.testUserPermission(game.user, "OBSERVER"), refreshSight);
}
