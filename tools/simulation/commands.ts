import { FACES } from "../../src/rules/frights/contest.ts";
import { sizesOf } from "../../src/rules/frights/rounds.ts";
import { POOLS, type FrightsState } from "../../src/rules/frights/state.ts";
import { mayPlay, type Role } from "../../src/rules/shared/cast.ts";
import type { Sender } from "../../src/rules/shared/rules.ts";
import type { ScreamState } from "../../src/rules/scream/state.ts";
import type { Chance } from "./chance.ts";
import { castIn, read, type World } from "./world.ts";

export type Command = { type: string } & Record<string, unknown>;

function screamCommands(chance: Chance, user: Sender, actor: string, state: ScreamState): Command[] {
  const { night, characters } = state;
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
  if (user.isGM) commands.push({ type: "adjust", actor, resource: "wounds", by: 1 });
  if (user.isGM && night.owed.length > 0)
    commands.push({ type: "horrorMove", move: "1.3", wounds: { [actor]: 1 } }, { type: "pass" });
  return commands;
}

function frightsCommands(chance: Chance, user: Sender, actor: string, state: FrightsState): Command[] {
  const [player, slime] = [state.characters[actor], state.monsters.slime];
  if (!player || !slime) return [{ type: "restorePools" }];
  const pool = chance.pick(POOLS);
  const sizes = sizesOf(state, player.pools[pool].value, slime, false);
  const thrown = (length: number): number[] => Array.from({ length }, () => 1 + chance.below(FACES));
  const answer = { pool, dice: { character: thrown(sizes.character), monster: thrown(sizes.monster) } };
  const commands: Command[] = [{ type: "situation", actor, monster: slime.id, ...answer }];
  const chase = state.night.chases.find((each) => each.actor === actor && each.status === "deciding");
  if (chase) {
    const round = { chase: chase.id, after: chase.card };
    commands.push({ type: "push", ...round, ...answer, forPlayer: true }, { type: "breakAway", ...round });
  }
  if (user.isGM)
    commands.push(
      { type: "threaten", monster: slime.id, actors: [actor] },
      { type: "restorePools", actor: chance.pick([slime.id, null]) },
      { type: "writeOut", actor, out: !player.out },
    );
  return commands;
}

/** What a user might press, going by their own copy of the world. Some of it will be refused. */
export function chooseCommand(chance: Chance, user: Sender, world: World): Command {
  const { game, states } = read(world);
  const theirs = Object.values<Role>(states[game].characters).filter((each) => mayPlay(each, user));
  const actor = theirs.length > 0 ? chance.pick(theirs).id : "deleted";
  if (user.isGM && chance.happens(0.45)) {
    const open = { type: "openNight", night: chance.pick(world.nights).id };
    const seat = { type: "seat", actor, seated: !castIn(world).includes(actor) };
    return chance.pick<Command>([open, open, open, { type: "undo" }, { type: "undo" }, seat]);
  }
  return chance.pick(
    game === "scream"
      ? screamCommands(chance, user, actor, states.scream)
      : frightsCommands(chance, user, actor, states.frights),
  );
}
