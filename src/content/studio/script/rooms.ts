// What is written about each room, and what lies in it.
import type * as v from "valibot";
import type { HopeTrigger } from "../../../rules/scream/hope.ts";
import type { Skill } from "../../../rules/scream/skills.ts";
import { slugify } from "../../documents/document.ts";
import type { GearSource } from "../../documents/items.ts";
import type { MadeRoom } from "../places/index.ts";
import { roomAt, roomCalled, wordsFor, type Shoot } from "../shoot.ts";
import type { Tell } from "../teller.ts";

export interface Room extends MadeRoom, Record<"text" | "temptation" | "scare", string> {
  /** Only in S.C.R.E.A.M. */
  reward?: HopeTrigger;
  check?: Skill | undefined;
}

export interface PlacedGear {
  slug: string;
  room: MadeRoom;
  hidden: boolean;
  /** Left out for a piece from `packs/gear`. */
  item?: v.InferOutput<typeof GearSource>;
}

export function roomsOf(shoot: Shoot, prompt: string | undefined, tell: Tell): Room[] {
  return shoot.plan.rooms.map((room) => {
    const words = wordsFor(shoot, room);
    const own = shoot.menace.story.scares.find((scare) => roomAt(shoot, scare.room) === room);
    const scare = tell(own?.text ?? words.scare);
    return {
      ...room,
      text: tell(words.text),
      temptation: tell(words.temptation),
      scare: prompt && !scare.endsWith("?") ? `${scare} ${prompt}` : scare,
      ...(shoot.recipe.game === "scream" && { reward: words.reward, check: (own ?? words).check }),
    };
  });
}

/** In the order of the rooms. */
export function gearOf(shoot: Shoot): PlacedGear[] {
  const { menace, setting, plan } = shoot;
  // The prefix keeps a Horror's own piece apart from a stock one of the same name.
  const own = menace.story.gear.map((piece) => ({
    ...piece,
    slug: `own-${slugify(piece.item.name)}`,
    room: roomAt(shoot, piece.room),
  }));
  const stock = Object.entries(setting.story.gear).map(([slug, id]) => ({
    slug,
    room: roomCalled(shoot, id),
    hidden: false,
  }));
  return [...own, ...stock].sort((a, b) => plan.rooms.indexOf(a.room) - plan.rooms.indexOf(b.room));
}
