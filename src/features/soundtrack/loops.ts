// What this user should be hearing under the play. Each client works it out from the world, so a reload loses nothing.
import { playlistSounds, trackOf, type Track } from "../../foundry/audio.ts";
import { currentGame, readLog } from "../../night/current.ts";
import { cuesOf, momentsOf } from "../../night/events.ts";
import type { NightEvent } from "../../night/game.ts";
import { sceneInView } from "../../night/rooms.ts";
import { soundOf } from "../../night/sounds.ts";
import { hasEnded, hasPlay, latestFilm } from "../../night/story.ts";
import { currentViewer, myRole, presentCast } from "../../night/viewer.ts";
import { isHeld } from "../../night/x-card.ts";
import { standingSteps, type Step } from "../../referee/steps.ts";
import type { Film } from "../../rules/shared/film.ts";
import { soundFile } from "../../rules/shared/sounds.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Cue } from "../../ui/sounds.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.score": boolean;
  }
}

/** An eerie silence lasts until the next sound that this user hears, or the next turn of the story. */
function isSilent(film: Step<NightEvent>[]): boolean {
  const isHeard = (cue: Cue): boolean => cue === "silence" || cue.path !== null;
  const latest = standingSteps(film).findLast(
    (step) => cuesOf(step).some(isHeard) || momentsOf(step).length > 0,
  );
  return latest !== undefined && cuesOf(latest).includes("silence");
}

/** Those on which the GM has a playlist going, even one that a silence has paused. */
function takenChannels({ hauntings }: Film): string[] {
  const isPaused = (uuid: string): boolean =>
    hauntings.some(({ edit }) => edit.kind === "playing" && edit.id === uuid);
  return playlistSounds()
    .filter(({ playing, uuid }) => playing || isPaused(uuid))
    .map(({ channel, parent }) => [channel, parent?.channel].find(Boolean) ?? "music");
}

export function wantedLoops(): Track[] {
  const film = latestFilm(readLog());
  if (isHeld() || isSilent(film)) return [];
  const [viewer, played] = [currentViewer(), currentGame()];
  const { night } = viewer.state;
  const isRolling = (night.act > 0 || hasPlay(standingSteps(film))) && !hasEnded();
  const score = isRolling && game.settings.get(SYSTEM_ID, "score") ? played.score(viewer) : undefined;
  const mine = game.user.isGM || hasEnded() ? undefined : presentCast().find(({ id }) => id === myRole()?.id);
  const taken = takenChannels(night);
  return [
    ...[soundFile(score), soundOf(sceneInView())]
      .map(trackOf)
      .filter((track) => !taken.includes(track?.channel ?? "")),
    // It is the player's own, and no rival to the GM's music.
    trackOf(soundFile(mine && played.heartbeat(viewer, mine))),
  ].filter((track) => track !== undefined);
}
