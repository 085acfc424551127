// Heartbeats, and the stings that mark a turn in the story. They are in the score's key, so that they can fall on it.
import { drum, MODES, pad, puff, rumble, struck } from "../instruments.ts";
import { decay, ease, hertzOf, hold, lowPass, sawtooth } from "../synthesis.ts";
import { clip, type Recipe, type Track } from "../track.ts";

/** `gap` is the time from the first sound of a beat to the second. */
function heartbeat(beatsAMinute: number, gap: number): Recipe {
  const beat = 60 / beatsAMinute;
  return {
    seconds: 6 * beat,
    room: [0.3, 0.2],
    play(track) {
      for (let count = 0; count < 6; count++) {
        const [at, force] = [count * beat, track.random.between(0.88, 1)];
        track.add(drum(52, 0.32), at, 0.7 * force);
        track.add(drum(66, 0.22), at + gap, 0.5 * force);
        // Higher than a real one, or a laptop would play nothing.
        track.add(struck(MODES.wood, 140, 0.2), at, 0.9);
        track.add(struck(MODES.wood, 165, 0.15), at + gap, 0.7);
        track.add(
          clip(
            0.2,
            rumble(track.hiss(), 300, (time) => hold(time, 0.01, 0.2, 0.19)),
          ),
          at,
          0.35,
        );
      }
    },
  };
}

function reveal(track: Track): void {
  const hit = 0.45;
  track.add(pad([62, 63, 68], hit + 0.03, 2500, hit, 0.03), 0, 0.35);
  track.add(drum(37, 2), hit, 0.5);
  track.add(puff(track.hiss(), 1800, 0.8), hit, 0.3);
  track.add(pad([38, 50, 51, 56], 3.4, 1700, 0.01, 3.3), hit, 0.9, -0.25);
  track.add(pad([80, 86, 87], 3, 4500, 0.02, 2.9), hit, 0.45, 0.35);
}

function death(track: Track): void {
  track.add(drum(41, 1.3), 0, 0.6);
  track.add(puff(track.hiss(), 2600, 0.35), 0, 0.4);
  // A chord that runs down, like a tape when the power goes.
  for (const [note, pan] of [
    [62, -0.4],
    [63, 0.4],
    [69, 0],
  ] as const) {
    const [saw, filter, pitch] = [sawtooth(), lowPass(1.5), hertzOf(note)];
    const falling = clip(2.2, (time) => {
      const speed = 1 - 0.85 * ease(time / 2.4);
      return filter(saw(pitch * speed), 2600 * speed * speed + 80) * hold(time, 0.01, 2.2, 1.6);
    });
    track.add(falling, 0, 0.3, pan);
  }
  track.add(struck(MODES.bell, hertzOf(62), 3.5), 1.9, 0.6);
}

/** A pulse starts again, and the score's tune climbs at last into the major. */
function comeback(track: Track): void {
  for (const [at, level] of [
    [0, 0.5],
    [0.26, 0.35],
    [0.85, 0.8],
    [1.08, 0.55],
  ] as const)
    track.add(drum(55, 0.32), at, level);
  track.add(pad([38, 50, 57, 62, 66], 3.8, 2400, 1.3, 2.2), 0.6, 0.8);
  for (const [index, note] of [69, 71, 74, 78].entries()) {
    track.add(struck(MODES.chime, hertzOf(note), 2.4), 1.3 + 0.22 * index, 0.3, 0.3 * index - 0.45);
  }
}

function bodyFound(track: Track): void {
  for (const note of [38, 50, 51, 56]) track.add(struck(MODES.metal, hertzOf(note), 3.2), 0, 0.3);
  for (const [note, pan] of [
    [81, -0.5],
    [82, 0.5],
  ] as const) {
    const [saw, filter, pitch] = [sawtooth(), lowPass(), hertzOf(note)];
    const rising = clip(
      3.2,
      (time) => filter(saw(pitch * (1.12 - 0.12 * decay(time, 1.5))), 2600) * hold(time, 1.6, 3.2, 1.2),
    );
    track.add(rising, 0.2, 0.1, pan);
  }
}

export const MOMENTS: Record<string, Recipe> = {
  heartbeat: heartbeat(60, 0.3),
  "racing-heart": heartbeat(120, 0.2),
  reveal: { seconds: 5, room: [2.8, 0.8], play: reveal },
  death: { seconds: 5.5, room: [2.8, 0.7], play: death },
  comeback: { seconds: 5.5, room: [2.5, 0.7], play: comeback },
  "body-found": { seconds: 4.5, room: [2.5, 0.7], play: bodyFound },
};
