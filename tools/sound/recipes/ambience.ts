// Places. Nothing in them is loud enough to be waited for on the next lap.
import { drip, drum, MODES, puff, rumble, struck, throat } from "../instruments.ts";
import { bandPass, curve, hold, lowPass, sine, swell, wander, type Voice } from "../synthesis.ts";
import { clip, type Clip, type Recipe, type Track } from "../track.ts";

const SIDES = [-0.8, 0.8];

/** Adds a clip so many times, anywhere in the loop. Most are faint, as most things are far away. */
function scatter(track: Track, count: number, loudest: number, make: () => Clip): void {
  const { random } = track;
  for (let made = 0; made < count; made++) {
    track.add(
      make(),
      random.between(0, track.seconds),
      loudest * random.between(0.45, 1) ** 3,
      random.between(-0.9, 0.9),
    );
  }
}

/** A mains hum: the harmonics of a pitch, at these levels. */
function harmonics(pitch: number, levels: number[]): Voice {
  return (time) =>
    levels.reduce((sum, level, index) => sum + level * sine(pitch * (index + 1), time + index / 7), 0);
}

function wind(track: Track): void {
  for (const [index, side] of SIDES.entries()) {
    // Each gust reaches the right a little after the left, and the last point is the first again.
    const late = 0.7 * index;
    const gusts = curve(
      [0, 0.25],
      [3 + late, 0.7],
      [7, 0.3],
      [11 + late, 1],
      [14, 0.55],
      [16 + late, 0.75],
      [20, 0.15],
      [24, 0.25],
    );
    const [hiss, body, moan, dull] = [track.hiss(), lowPass(1.2), bandPass(70), lowPass()];
    const flutter = wander(track.hiss(), 0.6);
    track.wash(
      (time) => {
        const gust = gusts(time) * (1 + 0.12 * flutter(time));
        const air = dull(hiss(), 1400);
        return (
          (0.25 + gust) * body(air, 160 + 520 * gust) + 1.3 * gust * moan(air, 330 + 110 * index + 300 * gust)
        );
      },
      1,
      side,
    );
  }
}

function rain(track: Track): void {
  const { random } = track;
  for (const side of SIDES) {
    const [hiss, sheet, dull, squall] = [track.hiss(), bandPass(1), lowPass(), wander(track.hiss(), 2.5)];
    // Rare spikes in the noise make it patter, where it would only hiss.
    track.wash(
      (time) => {
        const sample = hiss();
        const spike = Math.abs(sample) > 0.985 ? 5 * hiss() : 0;
        return (1 + 0.15 * squall(time)) * dull(sheet(0.6 * sample + spike, 1700), 3800);
      },
      0.8,
      side,
    );
  }
  track.wash(
    rumble(track.hiss(), 300, () => 1),
    0.2,
  );
  scatter(track, 120, 0.4, () => puff(track.hiss(), random.between(700, 3000), 0.03));
  // A gutter.
  for (let at = 0.3; at < track.seconds - 0.5; at += random.between(0.7, 1.4)) {
    track.add(drip(random.between(620, 760)), at, 0.24, 0.6);
  }
}

function croak(pitch: number, seconds: number): Clip {
  const mouth = [() => 3 * pitch, () => 9 * pitch] as const;
  return clip(
    seconds,
    throat(
      (time) => pitch * (1 - 0.3 * time),
      mouth,
      (time) => swell(time, seconds) * (1 + sine(19, time)),
    ),
  );
}

function marsh(track: Track): void {
  const { random } = track;
  for (const side of SIDES) {
    const lap = wander(track.hiss(), 0.9);
    track.wash(
      rumble(track.hiss(), 300, (time) => 0.3 + (1 + lap(time)) ** 2 / 4),
      0.14,
      side,
    );
  }
  const [hiss, reeds] = [track.hiss(), bandPass(3)];
  track.cross(
    clip(9, (time) => swell(time, 9) ** 2 * reeds(hiss(), 2300)),
    11,
    0.05,
    1,
  );
  // Two crickets, out of step, that rest in turn.
  for (const [pitch, gap, from, pan] of [
    [3900, 0.8, 0, -0.7],
    [4350, 1.1, 10, 0.7],
  ] as const) {
    const chirp = clip(0.14, (time) => sine(pitch, time) * sine(14.3, time) ** 2 * swell(time, 0.14));
    for (let at = 0; at < 16; at += gap) track.add(chirp, from + at, 0.025 * swell(at + 1, 18), pan);
  }
  for (const [at, pitch, pan] of [
    [2, 88, -0.5],
    [8.5, 121, 0.6],
    [15, 84, -0.5],
    [20.2, 104, 0.2],
  ] as const) {
    track.add(croak(pitch, 0.35), at, 0.25, pan);
    track.add(croak(0.94 * pitch, 0.5), at + 0.6, 0.3, pan);
  }
  scatter(track, 14, 0.2, () => drip(random.between(280, 700)));
}

function machinery(track: Track): void {
  // Two motors, not quite in step, so that they throb.
  track.drone(1, harmonics(46, [0.6, 0.8, 0.5, 0.5, 0.25, 0.3, 0.1, 0.15]), 0.2, -0.3);
  track.drone(4, harmonics(46.5, [0.5, 0.6, 0.2, 0.3]), 0.1, 0.3);
  track.wash(
    rumble(track.hiss(), 380, (time) => 1 + 0.3 * sine(4, time)),
    0.13,
  );
  const [stroke, latch] = [drum(62, 0.5), struck(MODES.metal, 310, 0.35)];
  for (let at = 0.4; at < track.seconds; at += 2) {
    track.add(stroke, at, 0.3, -0.4);
    track.add(latch, at + 0.75, track.random.between(0.16, 0.26), 0.5);
    track.add(puff(track.hiss(), 1500, 0.7), at + 1.1, 0.08, 0.2);
  }
  const [hiss, valve] = [track.hiss(), bandPass(2)];
  track.add(
    clip(3, (time) => hold(time, 0.3, 3, 2.5) * valve(hiss(), 3000)),
    9,
    0.07,
    -0.7,
  );
}

function emptyBuilding(track: Track): void {
  track.drone(1, harmonics(60, [0.5, 1, 0.35, 0.4, 0.1, 0.2, 0.04, 0.1, 0.02, 0.05]), 0.25, -0.2);
  track.drone(4, (time) => sine(119.75, time), 0.04, 0.6);
  for (const side of SIDES)
    track.wash(
      rumble(track.hiss(), 600, () => 1),
      0.07,
      side,
    );
  // A failing tube.
  const [ballast, buzz] = [bandPass(3), (time: number): number => sine(60, time) ** 40];
  for (const [at, seconds] of [
    [5, 0.12],
    [5.3, 0.07],
    [5.55, 1.3],
    [13.2, 0.1],
    [13.5, 0.45],
  ] as const) {
    track.add(
      clip(seconds, (time) => ballast(buzz(time), 2000) * hold(time, 0.01, seconds, 0.03)),
      at,
      0.16,
      0.6,
    );
  }
  // A duct, cooling.
  for (const at of [2, 10, 10.9])
    track.add(struck(MODES.metal, track.random.between(380, 460), 0.3), at, 0.1, -0.7);
}

export const AMBIENCE: Record<string, Recipe> = {
  wind: { seconds: 24, room: [1, 0.3], play: wind },
  rain: { seconds: 12, room: [0.6, 0.4], play: rain },
  marsh: { seconds: 24, room: [1.6, 0.4], play: marsh },
  machinery: { seconds: 16, room: [1.8, 0.7], play: machinery },
  "empty-building": { seconds: 16, room: [2.6, 0.8], play: emptyBuilding },
};
