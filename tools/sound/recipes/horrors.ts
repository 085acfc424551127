// The Horrors of Live Decoys and Hold Still.
import { drip, drum, friction, MODES, puff, rumble, struck, throat } from "../instruments.ts";
import { curve, hold, oscillator, sine, swell } from "../synthesis.ts";
import { clip, type Clip, type Recipe, type Track } from "../track.ts";

function quack(pitch: number, seconds: number): Clip {
  const reed = curve([0, 0.8 * pitch], [0.25 * seconds, pitch], [seconds, 0.72 * pitch]);
  const jaw = curve([0, 600], [0.3 * seconds, 1050], [seconds, 700]);
  return clip(
    seconds,
    throat(reed, [jaw, () => 2100], (time) => hold(time, 0.03, seconds, 0.1) * (1 + 0.4 * sine(47, time))),
  );
}

/** Wet cedar rocks, and a duck call is blown too slowly. One is never the only one, so others answer. */
function rig(track: Track): void {
  track.add(
    clip(
      6,
      rumble(track.hiss(), 320, (time) => swell(time, 6) * (1.3 + sine(0.7, time))),
    ),
    0,
    0.13,
  );
  for (const [count, at] of [0.1, 1.5, 2.9, 4.3].entries()) {
    const pan = count % 2 ? 0.3 : -0.3;
    track.add(
      clip(
        0.6,
        friction(0.6, (time) => 28 + 40 * time, [210, 520, 1100]),
      ),
      at,
      0.25,
      pan,
    );
    track.add(struck(MODES.wood, count % 2 ? 150 : 170, 0.25), at + 0.6, 0.35, pan);
    track.add(drip(420 + 50 * count), at + 0.85, 0.15, -pan);
  }
  for (const [at, pitch, calls, level, pan] of [
    [0.9, 190, 4, 0.7, -0.2],
    [3.5, 160, 3, 0.35, 0.9],
    [4.1, 215, 3, 0.22, -0.9],
  ] as const) {
    for (let call = 0; call < calls; call++) {
      track.add(
        quack(pitch * (1 - 0.06 * call), 0.46 - 0.04 * call),
        at + 0.54 * call,
        level * (1 - 0.15 * call),
        pan,
      );
    }
  }
}

/** Its attention gathers, the blades close one by one, and then the click leaves only a ringing in the teeth. */
function aperture(track: Track): void {
  const click = 3.8;
  for (const [pitch, level, pan] of [
    [55, 0.2, 0],
    [110.7, 0.2, 0],
    [233, 0.1, 0],
    [466, 0.1, -0.6],
    [659, 0.08, 0.6],
    [1397, 0.04, 0],
  ] as const) {
    const [first, second] = [oscillator(), oscillator()];
    const stare = clip(
      click - 0.2,
      (time) => (first(pitch) + 0.6 * second(pitch + 1.5 * time)) * hold(time, 3.2, click - 0.2, 0.04),
    );
    track.add(stare, 0, level, pan);
  }
  for (let blade = 0; blade < 9; blade++) {
    const at = 1 + 2.5 * (blade / 8) ** 0.65;
    track.add(struck(MODES.metal, 1500 + 70 * blade, 0.09), at, 0.14, 0.8 * sine(1 / 9, blade));
  }
  for (const [late, pitch] of [
    [0, 1900],
    [0.07, 1250],
  ] as const) {
    track.add(puff(track.hiss(), 1.5 * pitch, 0.04), click + late, 0.6);
    track.add(struck(MODES.metal, pitch, 0.07), click + late, 0.6);
  }
  track.add(drum(44, 1), click + 0.07, 0.35);
  track.add(
    struck(
      [
        [1, 1, 1],
        [1.002, 0.7, 1],
      ],
      3520,
      2.6,
    ),
    click + 0.07,
    0.06,
  );
}

export const HORRORS: Record<string, Recipe> = {
  rig: { seconds: 6.6, room: [1.6, 0.5], play: rig },
  aperture: { seconds: 6, room: [1.4, 0.35], play: aperture },
};
