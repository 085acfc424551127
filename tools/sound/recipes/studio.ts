// The studio's Horrors and its two monsters of its own. Each is short, since every one adds to the build.
import { breath, drip, drum, friction, MODES, puff, struck, theremin, throat } from "../instruments.ts";
import { bandPass, curve, decay, hertzOf, hold, oscillator, sawtooth, sine, swell } from "../synthesis.ts";
import { clip, type Clip, type Recipe, type Track } from "../track.ts";

/** Noise in a band that slides from one pitch to another: a breath, a hiss or a brush. */
function rush(seconds: number, from: number, to: number, sharpness = 2): Clip {
  return clip(seconds, breath(seconds, sharpness, curve([0, from], [seconds, to])));
}

function squeak(seconds: number, from: number, to: number): Clip {
  const pitch = curve([0, from], [seconds, to]);
  return clip(
    seconds,
    throat(pitch, [() => 1400, () => 2600], (time) => swell(time, seconds)),
  );
}

/** A sung or spoken vowel that falls a little. */
function voice(pitch: number, seconds: number, [low, high]: readonly [number, number]): Clip {
  const bent = (time: number): number => pitch * (1 - (0.08 * time) / seconds + 0.012 * sine(5.5, time));
  return clip(
    seconds,
    throat(bent, [() => low, () => high], (time) => hold(time, 0.04, seconds, seconds / 2)),
  );
}

const AH = [730, 1150] as const;
const OH = [450, 820] as const;
const HUM = [260, 520] as const;

function beekeeper(track: Track): void {
  for (const [pitch, pan] of [
    [196, -0.7],
    [221, 0],
    [247, 0.7],
  ] as const) {
    const [wings, wall] = [sawtooth(), bandPass(1.2)];
    const swarm = (time: number): number =>
      swell(time, 3) * wall(wings(pitch * (1 + 0.03 * sine(pitch / 90, time) + 0.04 * time)), 520);
    track.add(clip(3, swarm), 0, 0.4, pan);
  }
  for (const at of [1.2, 1.9]) track.add(rush(0.5, 700, 1700), at, 0.6, 0.3);
}

function brood(track: Track): void {
  for (let crack = 0; crack < 6; crack++)
    track.add(struck(MODES.wood, 900 - 70 * crack, 0.06), 0.09 * crack, 0.5);
  for (const [at, pitch, pan] of [
    [0.5, 1500, 0],
    [0.8, 1900, -0.8],
    [1.1, 1700, 0.8],
  ] as const) {
    const [tymbal, seconds] = [oscillator(), 3 - at];
    const whine = (time: number): number =>
      hold(time, 1.2, seconds, 0.2) * (1 + sine(pitch / 40, time)) * tymbal(pitch + 200 * time);
    track.add(clip(seconds, whine), at, 0.12, pan);
  }
}

function dressmaker(track: Track): void {
  for (let stitch = 0; stitch < 16; stitch++) {
    const at = 1.4 * (stitch / 16) ** 0.85;
    track.add(struck(MODES.metal, stitch % 2 ? 820 : 640, 0.07), at, 0.3, -0.4);
    if (stitch % 4 === 0) track.add(struck(MODES.wood, 120, 0.25), at, 0.4, -0.4);
  }
  for (const at of [1.6, 2.3]) {
    track.add(rush(0.45, 1300, 2200, 9), at, 0.5, 0.4);
    track.add(struck(MODES.metal, 1700, 0.2), at + 0.38, 0.45, 0.4);
  }
}

function dustSheets(track: Track): void {
  for (let turn = 0; turn < 6; turn++) {
    track.add(squeak(0.2, 900 + 40 * turn, 1250), 0.3 * turn, 0.15 + 0.05 * turn, turn / 5 - 0.8);
    track.add(struck(MODES.wood, 140, 0.15), 0.3 * turn + 0.2, 0.25, turn / 5 - 0.8);
  }
  track.add(puff(track.hiss(), 600, 0.2), 2, 0.7);
  track.add(rush(0.9, 1100, 350, 1), 2.05, 0.45);
}

function fumigator(track: Track): void {
  track.add(rush(0.7, 380, 620, 7), 0, 0.6);
  track.add(rush(0.8, 560, 300, 7), 0.7, 0.6);
  for (const at of [1.2, 1.5]) track.add(squeak(0.18, 620, 900), at, 0.3, 0.4);
  track.cross(rush(1.4, 2200, 1700, 2), 1.6, 0.55, 1);
}

/** Round and round, in a smaller and smaller circle. */
function lowPlace(track: Track): void {
  const [hiss, glass, fall] = [track.hiss(), bandPass(16), oscillator()];
  const rolling = (time: number): number =>
    hold(time, 0.3, 2.3, 0.03) * (1.3 + sine(1.5 + 2.2 * time, time)) * glass(hiss(), 700 + 330 * time);
  track.cross(clip(2.3, rolling), 0, 0.6, -1);
  track.add(
    clip(2.9, (time) => hold(time, 2, 2.9, 0.4) * Math.tanh(2 * fall(130 - 28 * time))),
    0,
    0.22,
  );
  track.add(drip(160), 2.4, 0.6);
}

function misterSunup(track: Track): void {
  for (const [beat, note] of [72, 76, 79, 84, 79, 83.4].entries())
    track.add(
      struck(MODES.chime, hertzOf(note - 0.12 * beat), 0.7),
      0.22 * beat + 0.012 * beat ** 2,
      0.5,
      -0.3,
    );
  for (const at of [1.9, 2.45]) {
    track.add(drum(70, 0.3), at, 0.4, 0.4);
    track.add(squeak(0.3, 420, 820), at, 0.45, 0.4);
  }
}

function motherTallow(track: Track): void {
  for (const [at, note, seconds] of [
    [0, 60, 0.55],
    [0.5, 57, 0.4],
    [0.9, 60, 0.55],
    [1.4, 56, 0.9],
  ] as const)
    track.add(voice(hertzOf(note), seconds, HUM), at, 0.5, -0.2);
  for (let spit = 0; spit < 12; spit++)
    track.add(puff(track.hiss(), 2400, 0.03), track.random.between(0, 2.2), 0.2, 0.5);
  track.add(struck(MODES.metal, 1150, 0.3), 2.35, 0.4, 0.5);
  track.add(rush(0.4, 1500, 600), 2.4, 0.3, 0.5);
}

function operator(track: Track): void {
  for (let stroke = 0; stroke < 12; stroke++)
    track.add(struck(MODES.bell, stroke % 2 ? 1180 : 960, 0.2), 0.05 * stroke, 0.3);
  track.add(struck(MODES.wood, 420, 0.08), 0.75, 0.6);
  track.add(rush(2.1, 1500, 1900, 3), 0.8, 0.15);
  for (let pulse = 0; pulse < 9; pulse++)
    track.add(struck(MODES.metal, 560, 0.06), 1.2 + 0.1 * pulse, 0.4, 0.3);
  track.add(squeak(0.5, 330, 440), 2.3, 0.3, -0.3);
}

function paperhanger(track: Track): void {
  for (const [at, pan] of [
    [0, -0.5],
    [0.55, 0.5],
    [1.1, -0.5],
  ] as const) {
    track.add(puff(track.hiss(), 800, 0.1), at, 0.6, pan);
    track.add(rush(0.45, 2200, 1000), at + 0.03, 0.4, pan);
  }
  const tune = curve([0, 84], [0.3, 84], [0.4, 88], [0.7, 88], [0.8, 86], [1.4, 80]);
  track.add(
    clip(
      1.4,
      theremin(tune, (time) => swell(time, 1.4)),
    ),
    1.5,
    0.22,
  );
  track.add(rush(1.4, 2600, 2000, 5), 1.5, 0.15);
}

function plusOne(track: Track): void {
  for (let step = 0; step < 4; step++)
    track.add(struck(MODES.wood, step % 2 ? 150 : 170, 0.2), 0.33 * step, 0.5, -0.5);
  for (let step = 0; step < 5; step++)
    track.add(struck(MODES.wood, 118, 0.25), 0.12 + 0.36 * step, 0.2 + 0.08 * step, 0.6);
  for (let laugh = 0; laugh < 4; laugh++)
    track.add(voice(laugh % 2 ? 150 : 235, 0.15, AH), 2.1 + 0.19 * laugh, 0.5, 0.6);
}

function searchParty(track: Track): void {
  for (const at of [0, 0.8]) {
    for (let boot = 0; boot < 7; boot++)
      track.add(
        drum(track.random.between(70, 110), 0.2),
        at + track.random.between(0, 0.12),
        0.2,
        boot / 3.5 - 0.85,
      );
  }
  for (const [at, pitch, pan] of [
    [1.1, 196, -0.7],
    [1.35, 262, 0.7],
    [1.6, 165, 0],
  ] as const) {
    track.add(voice(pitch, 0.4, AH), at, 0.35, pan);
    track.add(voice(0.84 * pitch, 0.9, OH), at + 0.38, 0.35, pan);
  }
}

function aspic(track: Track): void {
  track.add(rush(1, 300, 1300, 12), 0, 0.6);
  track.add(drip(180), 0.95, 0.7);
  const body = oscillator();
  const wobble = (time: number): number =>
    hold(time, 0.02, 1.9, 0.3) * decay(time, 0.8) * Math.tanh(2 * body(150 + 60 * sine(7 - time, time)));
  track.add(clip(1.9, wobble), 1, 0.5);
  for (const at of [1.05, 1.6, 2.15]) track.add(puff(track.hiss(), 900, 0.12), at, 0.4, at - 1.6);
}

function chairman(track: Track): void {
  for (let glug = 0; glug < 6; glug++) track.add(drip(150 + 22 * glug), 0.16 * glug, 0.7, -0.2);
  track.add(
    clip(
      1,
      friction(1, () => 90, [1900, 2700]),
    ),
    0.9,
    0.25,
    0.5,
  );
  for (const [pitch, pan] of [
    [110, -0.7],
    [139, 0],
    [165, 0.7],
  ] as const)
    track.add(voice(pitch, 0.7, HUM), 1.3, 0.25, pan);
  for (const at of [2.2, 2.5]) track.add(struck(MODES.wood, 330, 0.25), at, 0.6);
}

const PLAYS = {
  beekeeper,
  brood,
  dressmaker,
  "dust-sheets": dustSheets,
  fumigator,
  "low-place": lowPlace,
  "mister-sunup": misterSunup,
  "mother-tallow": motherTallow,
  operator,
  paperhanger,
  "plus-one": plusOne,
  "search-party": searchParty,
  aspic,
  chairman,
};

export const STUDIO: Record<string, Recipe> = Object.fromEntries(
  Object.entries(PLAYS).map(([id, play]) => [id, { seconds: 3.6, room: [0.9, 0.35], play }]),
);
