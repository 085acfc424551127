// Voices that more than one sound is made of.
import { bandPass, decay, noise, oscillator, RATE, swell, type Voice } from "./synthesis.ts";

export function thud(at: number, pitch: number, loudness: number): Voice {
  const [body, crack, hiss] = [oscillator(), bandPass(2), noise(pitch)];
  return (time) => {
    const since = time - at;
    const boom = body(pitch * (1 + 2 * decay(since, 0.012))) * decay(since, 0.07);
    return loudness * (boom + 1.5 * crack(hiss(), pitch * 9) * decay(since, 0.025));
  };
}

export function mix(...voices: Voice[]): Voice {
  return (time) => voices.reduce((sum, voice) => sum + voice(time), 0);
}

/** Wood or metal that sticks and slips: a train of clicks through the resonances of the thing. */
export function friction(seconds: number, clicksPerSecond: Voice, resonances: number[]): Voice {
  const filters = resonances.map((pitch) => ({ pitch, filter: bandPass(22) }));
  const jitter = noise(3);
  let phase = 0;
  return (time) => {
    phase += (clicksPerSecond(time) * (1 + jitter())) / RATE;
    const click = phase >= 1 ? 1 : 0;
    phase %= 1;
    return (
      swell(time, seconds) *
      filters.reduce((sum, { pitch, filter }) => sum + filter(click, pitch * (1 + time / 12)), 0)
    );
  };
}

export function breath(seconds: number, sharpness: number, pitch: Voice): Voice {
  const [filter, hiss] = [bandPass(sharpness), noise(sharpness)];
  return (time) => swell(time, seconds) ** 2 * filter(hiss(), pitch(time));
}

export function bowed(pitch: number): Voice {
  const partials = [1, 2, 3, 4, 5].map((harmonic) => ({ harmonic, tone: oscillator() }));
  return (time) => {
    const bent = pitch * (1 + 0.012 * Math.sin(time * pitch * 0.05) - 0.03 * time);
    const sum = partials.reduce((total, { harmonic, tone }) => total + tone(bent * harmonic) / harmonic, 0);
    return 0.2 * sum * Math.min(1, time / 0.02) * decay(time, 0.4);
  };
}
