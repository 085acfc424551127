// Rulings that a table can change in the world's settings.
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { requestRedraw } from "./redraw.ts";

export type CountKey = "startingHope" | "comebackWounds" | "specialties" | "specialtyDice";

interface HouseRule {
  name: string;
  hint: string;
  scope: "world";
  config: true;
  onChange: () => void;
}

export function houseRule(key: string): HouseRule {
  const words = `SCREAM.Setting.${key}`;
  return {
    name: `${words}.name`,
    hint: `${words}.hint`,
    scope: "world",
    config: true,
    onChange: requestRedraw,
  };
}

/** A whole number from 0 to `max`. */
export class Count {
  constructor(
    private readonly key: CountKey,
    private readonly initial: number,
    private readonly max: number,
  ) {}

  register(): void {
    const range = { min: 0, max: this.max, step: 1 };
    game.settings.register(SYSTEM_ID, this.key, {
      ...houseRule(this.key),
      type: Number,
      default: this.initial,
      range,
    });
  }

  /** A macro can store any number, whatever the slider's range. */
  get value(): number {
    const value = Math.round(game.settings.get(SYSTEM_ID, this.key));
    return Number.isNaN(value) ? this.initial : Math.min(Math.max(value, 0), this.max);
  }
}
