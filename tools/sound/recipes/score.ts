// One piece of sixteen bars in D minor. Each stage plays it faster, with the same tune and more beneath it.
import { drum, MODES, pad, pluck, puff, struck } from "../instruments.ts";
import { hertzOf, hold, oscillator, sine } from "../synthesis.ts";
import { clip, type Recipe, type Track } from "../track.ts";

const PHRASE_BEATS = 16;
/** The tune's five notes fall on these beats of each phrase. */
const TUNE_BEATS = [0, 1.5, 3, 6, 10];

/** The bass holds D while the chords lean further from it, and gives way only to turn the loop round. */
const PHRASES = [
  { bass: 38, chord: [50, 57, 65], tune: [69, 70, 69, 64, 65] },
  { bass: 38, chord: [50, 58, 65], tune: [69, 70, 74, 69, 67] },
  { bass: 38, chord: [51, 58, 67], tune: [67, 69, 67, 63, 62] },
  { bass: 37, chord: [52, 58, 61], tune: [64, 65, 64, 70, 61] },
] as const;

type Phrase = (typeof PHRASES)[number];
/** Plays one phrase, which starts `at` that time. A beat is in seconds. */
type Part = (track: Track, phrase: Phrase, at: number, beat: number) => void;

/** Eight steps are stressed as three, three and two. */
function isStressed(step: number): boolean {
  return (step % 8) % 3 === 0;
}

/** They die away before each phrase, which also leaves the loop a quiet place to join. */
function strings(level: number, brightest: number): Part {
  return (track, { chord }, at, beat) => {
    track.add(pad(chord, PHRASE_BEATS * beat, brightest), at, level);
  };
}

function tune(level: number, transpose: number): Part {
  return (track, phrase, at, beat) => {
    for (const [index, note] of phrase.tune.entries()) {
      const chime = struck(MODES.chime, hertzOf(note + transpose), 5 * beat);
      const start = at + (TUNE_BEATS[index] ?? 0) * beat;
      track.add(chime, start, level);
      track.add(chime, start + 0.75 * beat, 0.25 * level, index % 2 ? 0.8 : -0.8);
    }
  };
}

/** Two low notes to a bar, like a resting pulse. */
const slowBass: Part = (track, { bass }, at, beat) => {
  // The first is short, or the second could cancel it.
  const [short, long] = [pluck(bass, 0.8 * beat, 320), pluck(bass, 2.4 * beat, 240)];
  for (let bar = 0; bar < PHRASE_BEATS; bar += 4) {
    track.add(short, at + bar * beat, 0.75);
    track.add(long, at + (bar + 0.5) * beat, 0.55);
  }
};

function runningBass(stepsToBeat: number, brightest: number): Part {
  return (track, { bass }, at, beat) => {
    const step = beat / stepsToBeat;
    const [strong, weak] = [pluck(bass, 2.2 * step, brightest), pluck(bass, 1.6 * step, brightest / 3)];
    for (let count = 0; count < PHRASE_BEATS * stepsToBeat; count++) {
      if (isStressed(count)) track.add(strong, at + count * step, 0.9);
      else track.add(weak, at + count * step, 0.55);
    }
  };
}

function drums(everyBeats: number): Part {
  return (track, _phrase, at, beat) => {
    const kick = drum(49, 0.5);
    for (let count = 0; count < PHRASE_BEATS; count += everyBeats) track.add(kick, at + count * beat, 0.6);
  };
}

const ticking: Part = (track, _phrase, at, beat) => {
  const tick = puff(track.hiss(), 4200, 0.06);
  for (let count = 0; count < PHRASE_BEATS; count++) track.add(tick, at + (count + 0.5) * beat, 0.12, 0.4);
};

const arpeggio: Part = (track, { chord }, at, beat) => {
  const notes = chord.map((note) => pluck(note + 12, 0.7 * beat, 1500));
  for (let count = 0; count < 2 * PHRASE_BEATS; count++) {
    const note = notes[(count % 8) % 3];
    if (note) track.add(note, at + (count * beat) / 2, 0.2, count % 2 ? 0.6 : -0.6);
  }
};

/** Two high notes, a semitone apart, that creep upwards through each phrase. */
const wire: Part = (track, _phrase, at, beat) => {
  const seconds = PHRASE_BEATS * beat;
  const [low, high] = [oscillator(), oscillator()];
  const whine = clip(seconds, (time) => {
    const pitch = 1175 * (1 + (0.12 * time) / seconds);
    return (
      (low(pitch) + high(pitch * 1.06)) *
      (1 + 0.4 * sine(4 / beat, time)) *
      hold(time, 0.9 * seconds, seconds, 0.2)
    );
  });
  track.add(whine, at, 0.16, -0.3);
};

function stage(tempo: number, parts: Part[]): Recipe {
  const beat = 60 / tempo;
  return {
    seconds: PHRASES.length * PHRASE_BEATS * beat,
    room: [3, 0.7],
    play(track) {
      for (const [index, phrase] of PHRASES.entries()) {
        for (const part of parts) part(track, phrase, index * PHRASE_BEATS * beat, beat);
      }
    },
  };
}

export const SCORE: Record<string, Recipe> = {
  "score-1": stage(80, [slowBass, strings(0.2, 420), tune(0.3, 0)]),
  "score-2": stage(96, [runningBass(2, 700), drums(4), strings(0.27, 800), tune(0.42, 0)]),
  "score-3": stage(120, [
    runningBass(4, 1400),
    drums(1),
    ticking,
    strings(0.3, 1300),
    arpeggio,
    wire,
    tune(0.45, 12),
  ]),
};
