import { chosenRollPrivacy } from "./compat.ts";

export interface Thrown {
  roll: Roll;
  faces: number[];
}

export interface Privacy {
  whisper: string[];
  blind: boolean;
  /** Everyone who may see the result; empty for all. */
  audience: string[];
}

function withModifier(formula: string, modifier: number): string {
  return modifier === 0 ? formula : `${formula} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
}

export async function throwDice(count: number, sides: number, modifier = 0): Promise<Thrown> {
  const roll = await new Roll(withModifier(`${count}d${sides}`, modifier)).evaluate();
  return { roll, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}

/** Physical dice become a roll of plain numbers: it keeps its roll mode, and no dice are animated. */
export async function enterDice(faces: number[], modifier: number): Promise<Thrown> {
  return { roll: await new Roll(withModifier(faces.join(" + "), modifier)).evaluate(), faces };
}

/** A number from 0 up to but not including 1, from the same source as the dice. */
export function random(): number {
  return CONFIG.Dice.randomUniform() % 1;
}

export function chosenPrivacy(): Privacy {
  const privacy = chosenRollPrivacy();
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const self = game.user.id;
  const whisper = { public: [], gm: gms, blind: gms, self: [self] }[privacy];
  const audience = privacy === "gm" ? [...new Set([...gms, self])] : whisper;
  return { whisper, blind: privacy === "blind", audience };
}
