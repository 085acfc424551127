// A slow waltz in C minor, for theremin, vibraphone and plucked bass.
import { MODES, pluck, struck, theremin } from "../instruments.ts";
import { curve, hertzOf, hold, RATE, sine, type Point } from "../synthesis.ts";
import { clip, type Clip, type Recipe, type Track } from "../track.ts";

const BEAT = 0.75;
const BAR = 3 * BEAT;
const SLIDE_SECONDS = 0.22;

type Note = readonly [note: number, beats: number];

/** Each line of four bars is one breath of the tune, and a bass note and a chord for each bar. */
const LINES: { tune: Note[]; bars: [bass: number, ...chord: number[]][] }[] = [
  {
    tune: [
      [67, 2],
      [72, 1],
      [75, 2],
      [74, 1],
      [72, 1],
      [78, 2],
      [79, 2],
    ],
    bars: [
      [36, 55, 63],
      [43, 59, 63],
      [44, 60, 66],
      [43, 59, 62],
    ],
  },
  {
    tune: [
      [80, 2],
      [77, 1],
      [73, 2],
      [77, 1],
      [74, 1.5],
      [68, 1.5],
      [67, 1.5],
    ],
    bars: [
      [41, 56, 62],
      [37, 56, 65],
      [38, 56, 65],
      [43, 59, 63],
    ],
  },
  {
    tune: [
      [67, 2],
      [72, 1],
      [75, 2],
      [79, 1],
      [84, 2],
      [83, 1],
      [80, 2],
    ],
    bars: [
      [36, 55, 63],
      [39, 59, 67],
      [44, 60, 63],
      [40, 59, 64],
    ],
  },
  {
    tune: [
      [77, 2],
      [73, 1],
      [71, 2],
      [74, 1],
      [72, 3],
    ],
    bars: [
      [37, 56, 65],
      [43, 59, 65],
      [36, 57, 63],
      [43, 59, 63],
    ],
  },
];

/** The hand never leaves the air, so each note slides into the next. */
function sing(tune: Note[]): Clip {
  let seconds = 0;
  const points = tune.flatMap(([note, beats]): Point[] => {
    const start = seconds;
    seconds += beats * BEAT;
    return [
      [start + SLIDE_SECONDS / 2, note],
      [seconds - SLIDE_SECONDS / 2, note],
    ];
  });
  const scoop: Point = [-SLIDE_SECONDS, (tune[0]?.[0] ?? 0) - 4];
  return clip(
    seconds + 0.3,
    theremin(curve(scoop, ...points), (time) => hold(time, 0.5, seconds + 0.3, 1)),
  );
}

function vibraphone(note: number): Clip {
  return struck(MODES.chime, hertzOf(note), 2.5).map(
    (sample, index) => sample * (0.7 + 0.3 * sine(4.5, index / RATE)),
  );
}

function play(track: Track): void {
  for (const [line, { tune, bars }] of LINES.entries()) {
    track.add(sing(tune), 4 * line * BAR, 0.36, 0.1);
    for (const [bar, [bass, ...chord]] of bars.entries()) {
      const at = (4 * line + bar) * BAR;
      track.add(pluck(bass, 1.8, 220), at, 0.9, -0.1);
      for (const [index, note] of chord.entries())
        track.add(vibraphone(note), at + (index + 1) * BEAT, 0.3, index - 0.5);
    }
  }
}

export const FRIGHTS_THEME: Record<string, Recipe> = {
  "frights-theme": { seconds: 4 * LINES.length * BAR, room: [2.2, 0.6], play },
};
