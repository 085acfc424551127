import { Playback, type Track } from "../../foundry/audio.ts";
import { allows } from "../../foundry/comforts.ts";
import { isSame } from "../../rules/shared/rules.ts";
import { caption } from "../../ui/captions.ts";

const FADE_MS = 2500;

/** Keeps some loops going, and fades from one set to the next. */
export class Mixer {
  #playing: Playback[] = [];
  /** Those that are fading out, which the X-card must cut off too. */
  readonly #leaving = new Set<Playback>();
  #wasAudible = false;

  play(wanted: Track[], atOnce: boolean): void {
    const isAudible = allows("sound") && !game.audio.locked;
    const isIn = (tracks: Track[], track: Track): boolean => tracks.some((each) => isSame(each, track));
    const captioned = this.#playing.map(({ track }) => track);
    const kept = this.#playing.filter(({ track }) => isAudible === this.#wasAudible && isIn(wanted, track));
    for (const gone of this.#playing.filter((each) => !kept.includes(each))) this.#fadeOut(gone);
    if (atOnce || !isAudible) for (const each of this.#leaving) each.stop();

    const added = wanted.filter(
      (track) =>
        !isIn(
          kept.map((each) => each.track),
          track,
        ),
    );
    this.#playing = [...kept, ...added.map((track) => new Playback(track, { loop: true, fade: FADE_MS }))];
    this.#wasAudible = isAudible;

    const news = added.filter((track) => !isIn(captioned, track));
    if (news.length > 0 || wanted.length === 0)
      caption(news.map((track) => track.caption).join(" "), "background");
  }

  #fadeOut(playback: Playback): void {
    playback.stop(FADE_MS);
    this.#leaving.add(playback);
    setTimeout(() => this.#leaving.delete(playback), FADE_MS);
  }
}
