// The Floor Guard: his whistle, his eight wheels and the record that he stops for; and the mall's speakers.
import { MODES, puff, rumble, struck } from "../instruments.ts";
import {
  bandPass,
  curve,
  decay,
  hertzOf,
  hold,
  lowPass,
  oscillator,
  RATE,
  sine,
  swell,
  wander,
} from "../synthesis.ts";
import { clip, Track, type Clip, type Recipe } from "../track.ts";

/** The pea goes round about thirty times a second, and chokes the note each time. */
function blast(track: Track, seconds: number): Clip {
  const [tone, pea, air, hiss] = [oscillator(), oscillator(), bandPass(8), track.hiss()];
  const lungs = wander(track.hiss(), 0.05);
  return clip(seconds, (time) => {
    const force = hold(time, 0.04, seconds, 0.12);
    const trill = pea(22 + 10 * force + 3 * lungs(time));
    const pitch = 2280 + 220 * force + 90 * trill;
    return force * (tone(pitch) * (0.65 + 0.35 * trill) + 0.3 * air(hiss(), pitch));
  });
}

/** Wheels on maple, from far off to near and away again, with a clack at each stride. */
function rollPast(track: Track, seconds: number): void {
  const [hiss, boards, bearings, hum] = [track.hiss(), bandPass(5), bandPass(14), oscillator()];
  const floor = rumble(track.hiss(), 170, () => 1.1);
  const doppler = curve([0.35 * seconds, 1.08], [0.65 * seconds, 0.9]);
  const stride = 0.9;
  const wheels = clip(seconds, (time) => {
    const [near, speed, grit] = [swell(time, seconds) ** 2, doppler(time), hiss()];
    const push = 0.75 + 0.25 * sine(1 / stride, time);
    return (
      near *
      push *
      (floor(time) +
        boards(grit, 310 * speed) +
        0.3 * near * bearings(grit, 1250 * speed) +
        0.1 * hum(147 * speed))
    );
  });
  track.cross(wheels, 0, 1, -1);
  for (let at = stride; at < seconds; at += stride) {
    const [level, pan] = [0.9 * swell(at, seconds), (1.8 * at) / seconds - 0.9];
    track.add(struck(MODES.wood, 520, 0.1), at, level, pan);
    track.add(struck(MODES.wood, 450, 0.1), at + 0.07, 0.7 * level, pan);
  }
}

function floorGuard(track: Track): void {
  rollPast(track, 5);
  track.add(blast(track, 0.25), 4.3, 0.2, 0.6);
  track.add(blast(track, 0.8), 4.75, 0.24, 0.6);
}

/** One turn of the record, which is also one bar of its waltz. */
const TURN = 2.4;

/** Each bar's bass note, its chord, and the tune's three beats. A 0 holds the note before. */
const WALTZ = [
  [41, [57, 60], [69, 0, 72]],
  [45, [55, 60], [76, 0, 72]],
  [46, [58, 62], [74, 72, 70]],
  [46, [58, 61], [67, 0, 0]],
  [41, [57, 60], [69, 0, 72]],
  [38, [57, 62], [77, 76, 74]],
  [43, [58, 62], [70, 0, 67]],
  [36, [58, 64], [72, 0, 0]],
] as const;

function organ(note: number, seconds: number): Clip {
  const pitch = hertzOf(note);
  return clip(seconds, (time) => {
    const wave = sine(pitch, time);
    // The fundamental with its octave and its twelfth, as drawbars give them.
    const drawn = wave + 0.5 * (2 * wave * wave - 1) + 0.35 * wave * (3 - 4 * wave * wave);
    return drawn * (1 + 0.15 * sine(5, time)) * hold(time, 0.03, seconds, 0.15);
  });
}

/** Three players, none quite in tune with the others. */
function violins(note: number, seconds: number): Clip {
  const pitch = hertzOf(note + 12);
  const bowed = (wave: number): number => wave + 0.45 * wave * Math.abs(wave) + 0.5 * (2 * wave * wave - 1);
  return clip(seconds, (time) => {
    const place = time + 0.00012 * sine(5.5, time);
    const section =
      bowed(sine(pitch, place)) + bowed(sine(pitch * 1.004, time)) + bowed(sine(pitch * 0.995, place));
    return section * hold(time, 0.14, seconds, 0.2);
  });
}

function waltz(seconds: number, voice: (note: number, seconds: number) => Clip): Float32Array {
  const [band, beat] = [new Track("waltz", seconds, true), TURN / 3];
  for (const [bar, [bass, chord, tune]] of WALTZ.entries()) {
    band.add(voice(bass, 1.2 * beat), bar * TURN, 0.45);
    for (const note of chord) {
      const stab = voice(note, 0.5 * beat);
      for (const count of [1, 2]) band.add(stab, bar * TURN + count * beat, 0.2);
    }
    for (const [count, note] of tune.entries()) {
      const next = tune.findIndex((other, index) => index > count && other > 0);
      if (note > 0)
        band.add(voice(note, ((next < 0 ? 3 : next) - count) * beat), bar * TURN + count * beat, 0.5);
    }
  }
  return band.channels[0];
}

/** A recording at any moment, including those between its samples. */
function heardAt(recording: Float32Array, time: number): number {
  const place = time * RATE;
  const index = Math.floor(place);
  const before = recording[index] ?? 0;
  return before + ((recording[index + 1] ?? 0) - before) * (place - index);
}

/** The heat has warped it, so the pitch heaves once in every turn. */
function slowRecord(track: Track): void {
  const { random, seconds } = track;
  const groove = waltz(seconds, organ);
  const speaker = lowPass();
  const played = clip(seconds, (time) =>
    speaker(heardAt(groove, time + 0.009 * sine(1 / TURN, time) + 0.02 * sine(2 / seconds, time)), 1900),
  );
  track.add(played, 0, 1);
  const [hiss, dust] = [track.hiss(), bandPass(1)];
  track.wash((time) => dust(hiss(), 2400) * (1 + 0.4 * sine(1 / TURN, time)), 0.015);
  for (let pop = 0; pop < 70; pop++) {
    track.add(
      puff(track.hiss(), 2800, 0.02),
      random.between(0.1, seconds - 0.4),
      0.16 * random.between(0.3, 1) ** 3,
    );
  }
  const scratch = clip(
    0.08,
    rumble(track.hiss(), 700, (time) => decay(time, 0.012)),
  );
  for (let at = 1.3; at < seconds; at += TURN) track.add(scratch, at, 0.25);
}

/** The same waltz on the mall's tape, which drags after three bars. */
function pipedStrings(track: Track): void {
  const [tape, speaker] = [waltz(WALTZ.length * TURN, violins), bandPass(0.7)];
  const seconds = 4.5 * TURN;
  const played = clip(seconds, (time) => {
    const dragging = Math.max(0, time - 3 * TURN);
    return speaker(heardAt(tape, time - 0.07 * dragging ** 2), 1200) * hold(time, 0.3, seconds, 1.5);
  });
  track.add(played, 0, 1);
}

/** A falling chord, whose last note is a quarter-tone flat. */
function storeChime(track: Track): void {
  for (const [count, note] of [81, 77, 71.5].entries()) {
    const pitch = hertzOf(note);
    const bar = clip(2.4, (time) => {
      const ring = sine(pitch, time) * decay(time, 0.6) + 0.25 * sine(4 * pitch, time) * decay(time, 0.12);
      return ring * hold(time, 0.005, 2.4, 0.4);
    });
    track.add(bar, 0.55 * count, 1, 0.4 * (count - 1));
  }
}

const RINK = [2.4, 0.8] as const;

export const LAST_SKATE: Record<string, Recipe> = {
  "floor-guard": { seconds: 7, room: RINK, play: floorGuard },
  whistle: {
    seconds: 2.8,
    room: RINK,
    play: (track) => {
      track.add(blast(track, 0.8), 0, 1, 0.3);
    },
  },
  wheels: {
    seconds: 6,
    room: RINK,
    play: (track) => {
      rollPast(track, 5.6);
    },
  },
  "slow-record": { seconds: WALTZ.length * TURN, room: RINK, play: slowRecord },
  "store-chime": { seconds: 5, room: RINK, play: storeChime },
  "piped-strings": { seconds: 12.5, room: RINK, play: pipedStrings },
};
