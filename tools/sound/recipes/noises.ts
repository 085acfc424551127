// Things to hear from another room, for Make A Noise.
import { drum, friction, MODES, puff, struck } from "../instruments.ts";
import { bandPass, hertzOf, hold, swell, wander } from "../synthesis.ts";
import { clip, type Recipe, type Track } from "../track.ts";

function footsteps(track: Track): void {
  for (const [step, at] of [0, 0.72, 1.42, 2.16, 3.1].entries()) {
    const [level, pan] = [0.45 + 0.13 * step, 0.17 * step - 0.7];
    track.add(drum(step % 2 ? 70 : 78, 0.25), at, 0.6 * level, pan);
    track.add(struck(MODES.wood, step % 2 ? 140 : 155, 0.22), at, level, pan);
    track.add(puff(track.hiss(), 900, 0.14), at + 0.09, 0.25 * level, pan);
  }
  // The last step finds a loose board.
  track.add(
    clip(
      0.7,
      friction(0.7, (time) => 45 + 90 * time, [340, 780, 1500]),
    ),
    3.25,
    0.35,
  );
}

function knocks(track: Track): void {
  for (const [count, at] of [0, 0.75, 1.5].entries()) {
    track.add(struck(MODES.wood, 118 + 3 * count, 0.4), at, 0.8 + 0.1 * count, 0.3);
    track.add(puff(track.hiss(), 1100, 0.05), at, 0.3, 0.3);
  }
}

function glass(track: Track): void {
  const { random } = track;
  track.add(drum(120, 0.15), 0, 0.4, -0.3);
  track.add(puff(track.hiss(), 3600, 0.45), 0, 0.9, -0.3);
  for (let shard = 0; shard < 46; shard++) {
    const late = random.between(0, 1) ** 2.5;
    const tinkle = struck(MODES.metal, random.between(1500, 4600), random.between(0.1, 0.45));
    track.add(tinkle, 1.5 * late, 0.3 - 0.22 * late, random.between(-0.8, 0.3));
  }
}

function pipes(track: Track): void {
  for (const [count, at] of [0, 0.55, 0.95, 1.22, 2.2].entries()) {
    track.add(
      struck(MODES.metal, 172 + 4 * (count % 2), 1.1),
      at,
      count === 4 ? 1 : 0.7 - 0.1 * count,
      0.6 - 0.3 * count,
    );
    track.add(struck(MODES.metal, 930, 0.25), at, 0.35, 0.6 - 0.3 * count);
  }
}

function telephone(track: Track): void {
  const gongs = [struck(MODES.metal, 1040, 0.9), struck(MODES.metal, 1310, 0.9)];
  // The second ring is cut short: something has answered.
  for (const [at, strikes] of [
    [0, 14],
    [2.6, 5],
  ] as const) {
    for (let strike = 0; strike < strikes; strike++) {
      for (const [index, gong] of gongs.entries()) {
        track.add(gong, at + strike / 10 + index / 20, track.random.between(0.25, 0.3), 0.4);
      }
    }
  }
  track.add(struck(MODES.wood, 420, 0.1), 3.15, 0.9, 0.4);
}

/** It plays the score's first phrase, and runs down before the last note. */
function musicBox(track: Track): void {
  let at = 0;
  for (const [count, note] of [81, 82, 81, 76, 77, 81, 82, 86, 81].entries()) {
    track.add(struck(MODES.chime, hertzOf(note - 0.04 * count), 1.4), at, 1 - 0.06 * count, -0.3);
    track.add(puff(track.hiss(), 2500, 0.02), at + 0.12, 0.07, -0.3);
    at += 0.27 * 1.16 ** count;
  }
}

function chain(track: Track): void {
  const { random } = track;
  for (const [pull, at] of [0, 1.6].entries()) {
    const [hiss, floor, pan] = [track.hiss(), bandPass(2), 0.5 - 0.6 * pull];
    track.add(
      clip(1.1, (time) => swell(time, 1.1) * floor(hiss(), 420)),
      at,
      0.16,
      pan,
    );
    for (let link = 0; link < 26; link++) {
      const when = random.between(0.05, 1.05);
      track.add(
        struck(MODES.metal, random.between(750, 1500), 0.16),
        at + when,
        0.45 * swell(when, 1.15),
        pan,
      );
    }
  }
}

function scratching(track: Track): void {
  for (const [at, seconds] of [
    [0, 0.5],
    [0.7, 0.45],
    [1.7, 0.2],
    [1.97, 0.2],
    [2.25, 0.8],
  ] as const) {
    const [hiss, nail, board, grain] = [track.hiss(), bandPass(5), bandPass(9), wander(track.hiss(), 0.006)];
    const stroke = clip(seconds, (time) => {
      const rasp = hiss() * (1 + grain(time)) ** 2 * hold(time, 0.04, seconds, seconds / 2);
      return nail(rasp, 2500 - (1000 * time) / seconds) + board(rasp, 380);
    });
    track.add(stroke, at, 1, -0.5);
  }
}

export const NOISES: Record<string, Recipe> = {
  footsteps: { seconds: 4.6, room: [1, 0.6], play: footsteps },
  "three-knocks": { seconds: 2.8, room: [1.2, 0.7], play: knocks },
  glass: { seconds: 2.6, room: [1.2, 0.7], play: glass },
  pipes: { seconds: 4, room: [2, 0.9], play: pipes },
  telephone: { seconds: 4.4, room: [1.5, 0.9], play: telephone },
  "music-box": { seconds: 5.4, room: [1.5, 0.6], play: musicBox },
  chain: { seconds: 3.4, room: [1.3, 0.7], play: chain },
  scratching: { seconds: 3.5, room: [0.5, 0.4], play: scratching },
};
