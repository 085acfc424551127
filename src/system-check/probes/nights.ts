// A short night of each game, through the real rules and real writes.
import type { FrightsActor, MonsterActor } from "../../games/frights/state.ts";
import { same } from "../expect.ts";
import { ScratchNight } from "../scratch-night.ts";
import type { Probes } from "./types.ts";

export const NIGHTS: Probes = {
  async scream(scratch) {
    const trial = new ScratchNight(await scratch.night());
    const [hero, victim] = [await scratch.character(), await scratch.character()];
    const actor = hero.id;
    await trial.play({ type: "startNight", game: "scream", cast: [actor, victim.id] });

    const earn = { type: "earnHope", actor, trigger: "alone" } as const;
    // Sent again with the same id, as after a lost reply.
    await trial.play(earn, await trial.play(earn));
    same({ hope: hero.system.hope.value }, { hope: 1 });

    // The first falls one short, and is saved. The second is past saving, and earns The Horror a Move.
    const roll = await trial.play({ type: "roll", actor, skill: "cool", dice: [6, 6] });
    await trial.play({ type: "spendHope", actor, move: "hopeForTheBest", roll });
    await trial.play({ type: "roll", actor, skill: "cool", dice: [1, 2] });
    same({ hope: hero.system.hope.value, owed: trial.scream.owed.length }, { hope: 0, owed: 1 });

    await trial.play({ type: "horrorMove", move: "1.3", target: actor, wounds: { [actor]: 2 } });
    same({ wounds: hero.system.wounds.value }, { wounds: 2 });
    await trial.play({ type: "undo" });
    same({ wounds: hero.system.wounds.value }, { wounds: 0 });

    await trial.play({ type: "setDead", actor: victim.id, dead: true });
    same([victim.system.side, trial.night.system.milestones.length], ["horror", 1]);
  },

  async frights(scratch) {
    const trial = new ScratchNight(await scratch.night());
    const hero = await scratch.actor<FrightsActor>("frightsCharacter");
    const beast = await scratch.actor<MonsterActor>("frightsMonster");
    const [actor, monster] = [hero.id, beast.id];
    const pools = (): number[] => [hero.system.pools.fight.value, beast.system.monstrous.value];
    await trial.play({ type: "startNight", game: "frights", cast: [actor] });
    await trial.play({ type: "threaten", monster, actors: [actor] });

    const dice = { character: [6, 5, 4, 3, 2], monster: [6, 4, 3, 2, 1, 1] };
    await trial.play({ type: "situation", actor, monster, pool: "fight", dice });
    const [fight, monstrous = 0] = pools();
    same({ fight, hurt: monstrous < beast.system.monstrous.max }, { fight: 5, hurt: true });

    await trial.play({ type: "breakAway", chase: trial.frights.chases[0]?.id ?? "" });
    await trial.play({ type: "restorePools", actor: monster });
    same([trial.frights.chases.length, ...pools()], [0, 5, 6]);
  },
};
