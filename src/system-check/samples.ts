// Something to show on each type of card.
import { enterDice } from "../foundry/dice.ts";
import { AWKWARD, type Scratch } from "./scratch.ts";

const who = { actor: "nobody", name: AWKWARD };
const round = { pool: "fight", character: [6, 2], monster: [5, 1], had: 2, monsterHad: 2 };

export const CARD_SAMPLES: Record<string, object> = {
  roll: { roll: { ...who, skill: "cool", dice: [9, 8], status: "settled" }, counted: true },
  hope: { ...who, trigger: "alone", change: 1 },
  move: { move: "1.3", column: 1, outcome: "wounds", victims: [{ ...who, wounds: 1 }] },
  fate: { ...who, kind: "death", lastWords: AWKWARD },
  offer: { offer: { ...who, pays: 3, partnerName: AWKWARD, escapee: who.actor, status: "closed" } },
  dying: who,
  ask: { skill: "cool", asked: [who] },
  plot: { text: AWKWARD },
  gear: { deed: "found", gearName: AWKWARD, toName: AWKWARD },
  scare: { ...who, move: "shiver", narration: AWKWARD },
  credits: { title: AWKWARD },
  recap: { text: AWKWARD },
  beat: { kind: "act", title: AWKWARD, text: AWKWARD },
  threat: { monsterName: AWKWARD, targets: [who] },
  chase: { chase: { ...who, monsterName: AWKWARD, rounds: [round], status: "over" } },
};

export const SAMPLE_TOTAL = 17;

/** A blind roll, as the author would make it. Its dice are plain numbers, so that none is animated. */
export async function blindRoll(scratch: Scratch, seenBy: string): Promise<ChatMessage.Stored> {
  const { roll } = await enterDice([9, 8], 0);
  return scratch.card("roll", CARD_SAMPLES.roll ?? {}, { rolls: [roll], whisper: [seenBy], blind: true });
}
