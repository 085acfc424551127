import type { Sender } from "../../src/rules/shared/rules.ts";
import type { ScreamState } from "../../src/rules/scream/state.ts";
import type { Chance } from "./chance.ts";
import { PLAYERS } from "./world.ts";

export type Command = { type: string } & Record<string, unknown>;

/** What a user might press, going by their own copy of the table. Some of it will be refused. */
export function chooseCommand(chance: Chance, user: Sender, { night, characters }: ScreamState): Command {
  const actor = user.isGM ? chance.pick(PLAYERS).id : user.id;
  const roll = night.rolls.find((each) => each.actor === actor && each.status === "open")?.id;
  const spend = (move: string): Command => ({ type: "spendHope", actor, move, roll });
  const commands: Command[] = [
    { type: "earnHope", actor, trigger: "vice" },
    { type: "earnHope", actor, trigger: "prank" },
    { type: "roll", actor, skill: "cool", dice: [3 + chance.below(6), 3 + chance.below(6)] },
  ];
  if (characters[actor]?.wounds === 5) commands.push(spend("notToday"), spend("resilient"));
  if (roll)
    commands.push(spend("hopeForTheBest"), spend("hopeForBetter"), spend("lucky"), {
      type: "acceptRoll",
      roll,
    });
  if (user.isGM) commands.push({ type: "undo" }, { type: "adjust", actor, resource: "wounds", by: 1 });
  if (user.isGM && night.owed.length > 0)
    commands.push({ type: "horrorMove", move: "1.3", wounds: { [actor]: 1 } }, { type: "pass" });
  return chance.pick(commands);
}
