// The Horror's own endings, then the place's way out, then the one where nobody takes it.
import type { Frame } from "../parts/frame.ts";
import type { Game } from "../recipe.ts";
import type { Shoot } from "../shoot.ts";
import type { Tell } from "../teller.ts";
import { joined } from "../text.ts";

export interface Ending {
  name: string;
  text: string;
  conditions: string[];
}

export function endingsOf({ menace: { story }, setting }: Shoot, frame: Frame[Game], tell: Tell): Ending[] {
  const { name, text, needs } = setting.story.getaway;
  const endings: Ending[] = [
    ...story.endings,
    {
      name,
      text: joined([text, story.pursuit, frame.getaway.text]),
      conditions: [needs, ...frame.getaway.conditions],
    },
    { ...frame.nobody, text: story.nobody },
  ];
  return endings.map((ending) => ({
    name: ending.name,
    text: tell(ending.text),
    conditions: ending.conditions.map((condition) => tell(condition)),
  }));
}
