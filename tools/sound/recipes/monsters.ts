// The monsters of Frights!: Lane Six's two, and the six in the compendium.
import { drip, drum, friction, MODES, puff, rumble, struck, theremin, throat } from "../instruments.ts";
import {
  bandPass,
  curve,
  decay,
  hertzOf,
  hold,
  lowPass,
  oscillator,
  sawtooth,
  sine,
  swell,
  wander,
} from "../synthesis.ts";
import { clip, type Recipe, type Track } from "../track.ts";

/** Something tunnels under the lanes, lifts the boards, and comes up to sniff. */
function starNose(track: Track): void {
  track.cross(
    clip(
      4,
      rumble(track.hiss(), 130, (time) => hold(time, 2.2, 4, 1.2) * (1.5 + sine(2.6, time))),
    ),
    0,
    1,
    -1,
  );
  for (let board = 0; board < 12; board++) {
    track.add(
      struck(MODES.wood, track.random.between(130, 210), 0.2),
      1 + 0.15 * board,
      0.2 + 0.04 * board,
      board / 8 - 0.7,
    );
  }
  for (const at of [3.3, 3.48, 3.66, 4.1, 4.26]) {
    const [hiss, nostril] = [track.hiss(), bandPass(4)];
    track.add(
      clip(0.13, (time) => swell(time, 0.13) * nostril(hiss(), 900 + 7000 * time)),
      at,
      0.35,
      0.4,
    );
  }
  const growl = throat(curve([0, 48], [0.3, 66], [1, 40]), [() => 290, () => 740], (time) => swell(time, 1));
  track.add(clip(1, growl), 4.5, 0.6, 0.4);
}

/** A wet knot, tightening. */
function nightcrawlers(track: Track): void {
  const { random } = track;
  for (const [at, pan] of [
    [0, -0.6],
    [0.9, 0.6],
    [1.7, 0],
  ] as const) {
    const [hiss, slime, writhe, suck] = [
      track.hiss(),
      bandPass(12),
      wander(track.hiss(), 0.13),
      wander(track.hiss(), 0.02),
    ];
    track.add(
      clip(1.8, (time) => swell(time, 1.8) * (1 + suck(time)) ** 2 * slime(hiss(), 800 + 500 * writhe(time))),
      at,
      0.8,
      pan,
    );
  }
  for (let bubble = 0; bubble < 26; bubble++) {
    track.add(
      drip(random.between(160, 620)),
      random.between(0.2, 3.3),
      random.between(0.1, 0.35),
      random.between(-0.7, 0.7),
    );
  }
  track.add(
    clip(
      1.2,
      friction(1.2, (time) => 60 + 110 * time, [260, 590]),
    ),
    2.5,
    0.5,
  );
}

/** Servos, a showroom jingle whose last note goes flat, and the steam cycle. */
function hostess(track: Track): void {
  for (const at of [0, 0.7]) {
    const servo = throat(curve([0, 90], [0.25, 210], [0.5, 150]), [() => 900, () => 1900], (time) =>
      hold(time, 0.05, 0.5, 0.08),
    );
    track.add(clip(0.5, servo), at, 0.3, -0.3);
    track.add(struck(MODES.metal, 240, 0.3), at + 0.5, 0.45, -0.3);
  }
  for (const [index, note] of [72, 76, 81, 78.4].entries())
    track.add(struck(MODES.chime, hertzOf(note), 1.8), 1.5 + 0.33 * index, 0.5);
  const [hiss, nozzle] = [track.hiss(), bandPass(1.5)];
  track.add(
    clip(1.7, (time) => hold(time, 0.06, 1.7, 1.4) * nozzle(hiss(), 3200)),
    3.1,
    0.45,
    0.4,
  );
}

/** Great soft wings, and a lamp whose hum sinks and goes out. */
function lampEater(track: Track): void {
  track.cross(
    clip(
      4.2,
      rumble(track.hiss(), 340, (time) => swell(time, 4.2) * (1 + sine(4.5, time)) ** 2),
    ),
    0,
    1,
    1,
  );
  const [saw, filter, current] = [sawtooth(), lowPass(2), curve([1.8, 1], [3.9, 0.25])];
  const lamp = clip(3.9, (time) => {
    const left = current(time);
    return hold(time, 0.2, 3.9, 0.3) * left * filter(saw(120 * left), 1500 * left);
  });
  track.add(lamp, 0, 0.18);
  track.add(struck(MODES.metal, 2700, 0.3), 4, 0.2);
}

/** The test tone, snow, a voice with no words in it, and the set shrinking to a dot. */
function lateAnnouncer(track: Track): void {
  track.add(
    clip(0.9, (time) => sine(1000, time) * hold(time, 0.01, 0.9, 0.01)),
    0,
    0.16,
  );
  const [hiss, snow, tuning] = [
    track.hiss(),
    bandPass(1),
    curve([0, 1], [0.5, 1], [0.8, 0.2], [2.8, 0.2], [3.1, 0.9]),
  ];
  track.add(
    clip(3.2, (time) => tuning(time) * snow(hiss(), 2400)),
    0.9,
    0.35,
  );
  const [jaw, tongue] = [wander(track.hiss(), 0.11), wander(track.hiss(), 0.14)];
  const patter = throat(
    curve([0, 105], [0.3, 140], [0.9, 100], [1.4, 128], [2.2, 72]),
    [(time) => 520 + 230 * jaw(time), (time) => 1450 + 550 * tongue(time)],
    (time) => hold(time, 0.05, 2.2, 0.3) * Math.abs(sine(2.3, time)),
  );
  track.add(clip(2.2, patter), 1.6, 0.9);
  const tube = oscillator();
  track.add(
    clip(0.8, (time) => tube(200 + 3200 * decay(time, 0.15)) * decay(time, 0.2)),
    4.1,
    0.25,
  );
  track.add(drum(70, 0.3), 4.1, 0.4);
}

/** Surf, a buoy, and somebody humming a tune that he has only read about. */
function misterLantern(track: Track): void {
  track.add(
    clip(
      5.5,
      rumble(track.hiss(), 600, (time) => swell(time, 5.5) * (1.3 + sine(0.36, time))),
    ),
    0,
    0.2,
    -0.3,
  );
  track.add(struck(MODES.bell, 392, 3), 0.1, 0.4, 0.7);
  const tune = curve([0.5, 55], [0.7, 59], [1.2, 59], [1.4, 62], [2, 62], [2.3, 61], [2.7, 61], [3.5, 53]);
  track.add(
    clip(
      3.6,
      theremin(tune, (time) => hold(time, 0.4, 3.6, 0.9)),
    ),
    1.2,
    0.35,
  );
  for (let bubble = 0; bubble < 7; bubble++)
    track.add(drip(track.random.between(250, 600)), 4 + 0.14 * bubble, 0.2);
}

/** A house gets up, with its doorbell jogged, and walks off sideways. */
function tenant(track: Track): void {
  track.add(
    clip(
      2,
      friction(2, (time) => 16 + 22 * time, [95, 230, 510, 940]),
    ),
    0,
    0.8,
  );
  track.add(
    clip(
      2.2,
      rumble(track.hiss(), 110, (time) => swell(time, 2.2)),
    ),
    0,
    0.5,
  );
  for (const [index, note] of [76, 72].entries())
    track.add(struck(MODES.chime, hertzOf(note), 1.5), 1.6 + 0.45 * index, 0.2, 0.3);
  for (const [leg, at] of [2.4, 2.6, 2.85, 3.5, 3.7, 3.95].entries()) {
    track.add(drum(48 + 5 * (leg % 3), 0.5), at, 0.5, 0.25 * leg - 0.6);
    track.add(struck(MODES.wood, 520 + 60 * (leg % 3), 0.09), at, 0.35, 0.25 * leg - 0.6);
  }
}

/** A Geiger counter quickens, spines rattle, and a drain is sucked dry. */
function thirst(track: Track): void {
  const { random } = track;
  for (let at = 0; at < 4; at += random.between(0.02, 0.5 - 0.11 * at))
    track.add(puff(track.hiss(), 3000, 0.02), at, 0.8, -0.5);
  const [hiss, spines] = [track.hiss(), bandPass(3)];
  track.add(
    clip(1.4, (time) => swell(time, 1.4) * sine(11, time) ** 4 * spines(hiss(), 3400)),
    0.6,
    0.25,
    0.5,
  );
  const [air, pipe, gulp] = [track.hiss(), bandPass(18), wander(track.hiss(), 0.035)];
  const slurp = clip(
    2.2,
    (time) =>
      hold(time, 0.8, 2.2, 0.1) * (1.2 + gulp(time)) * pipe(air(), 260 + 230 * time * time + 70 * gulp(time)),
  );
  track.add(slurp, 1.8, 0.7);
  for (const [count, at] of [4.15, 4.5].entries()) track.add(drip(130 - 20 * count), at, 0.8);
}

const SOUND_STAGE = [1.4, 0.5] as const;

export const MONSTERS: Record<string, Recipe> = {
  "star-nose": { seconds: 6, room: SOUND_STAGE, play: starNose },
  nightcrawlers: { seconds: 4.2, room: SOUND_STAGE, play: nightcrawlers },
  hostess: { seconds: 5.2, room: SOUND_STAGE, play: hostess },
  "lamp-eater": { seconds: 5, room: SOUND_STAGE, play: lampEater },
  "late-announcer": { seconds: 5.4, room: [0.5, 0.3], play: lateAnnouncer },
  "mister-lantern": { seconds: 6, room: [2.4, 0.7], play: misterLantern },
  tenant: { seconds: 5, room: SOUND_STAGE, play: tenant },
  thirst: { seconds: 5.2, room: SOUND_STAGE, play: thirst },
};
