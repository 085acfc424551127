// How Foundry saves, cleans and refuses.
import { updateTogether } from "../../foundry/batch.ts";
import { ownershipUpdate } from "../../foundry/compat.ts";
import { t } from "../../foundry/i18n.ts";
import { readCharacter } from "../../games/scream/state.ts";
import { nightFields } from "../../night/current.ts";
import { MAX_HOPE } from "../../rules/scream/hope.ts";
import { emptyNight } from "../../rules/scream/state.ts";
import { present, same } from "../expect.ts";
import type { Probes } from "./types.ts";

const hopeOf = (value: number): { system: object } => ({ system: { hope: { value } } });

export const WRITING: Probes = {
  async batch(scratch) {
    const [first, second] = [await scratch.character(), await scratch.character()];
    // The second changes nothing, and must not be taken for a veto.
    await updateTogether([
      { _id: first.id, ...hopeOf(2) },
      { _id: second.id, ...hopeOf(0) },
    ]);
    same([first.system.hope.value, second.system.hope.value], [2, 0]);
  },

  async veto(scratch) {
    const actors = [await scratch.character(), await scratch.character()];
    let vetoed = "";
    const hook = Hooks.on("preUpdateActor", ({ id }) => id !== vetoed);
    scratch.afterwards(() => {
      Hooks.off("preUpdateActor", hook);
    });
    for (const { id } of actors) {
      vetoed = id;
      await updateTogether(actors.map((each) => ({ _id: each.id, ...hopeOf(3) })));
      same(
        actors.map(({ system }) => system.hope.value),
        [0, 0],
      );
    }
  },

  async embedded(scratch) {
    const actor = await scratch.character();
    await actor.createEmbeddedDocuments("Item", [{ name: scratch.name, type: "gear" }]);
    const [_id = ""] = actor.items.keys();
    await updateTogether([{ _id: actor.id, items: [{ _id, system: { state: "ruined" } }] }]);
    const gear = Object.values(readCharacter(actor).gear);
    same(gear.map(({ state }) => state).sort(), ["ready", "ruined"]);
    same(actor.items.get(_id)?.name, scratch.name);
  },

  async merging(scratch) {
    const night = await scratch.night();
    await updateTogether([{ _id: night.id, system: { receipts: { r1: "a" }, struck: ["1.1", "1.2"] } }]);
    await updateTogether([{ _id: night.id, system: { receipts: { r2: "b" }, struck: ["1.3"] } }]);
    same([night.system.receipts, nightFields(emptyNight(), night).struck], [{ r1: "a", r2: "b" }, ["1.3"]]);
  },

  async deletion(scratch) {
    const actor = await scratch.character();
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    await updateTogether([{ _id: actor.id, ...ownershipUpdate(actor, { [game.user.id]: OWNER }) }]);
    same(actor.ownership[game.user.id], OWNER);
    await updateTogether([{ _id: actor.id, ...ownershipUpdate(actor, { [game.user.id]: null }) }]);
    same(actor.ownership, { default: NONE });
  },

  async clamping(scratch) {
    const actor = await scratch.character();
    const stored = [];
    for (const value of [999, -99, 1.6]) {
      await actor.update(hopeOf(value));
      stored.push(actor.system.hope.value);
    }
    same(stored, [MAX_HOPE, 0, 2]);
  },

  async invalid(scratch) {
    const actor = await scratch.character();
    const rejected = await actor.update({ system: { side: "nowhere" } }).then(
      () => false,
      () => true,
    );
    same(actor.system.side, "living");
    return t(rejected ? "Check.note.rejects" : "Check.note.resolves");
  },

  async statuses(scratch) {
    // Not a Character, whose statuses the real referee would put straight.
    const actor = await scratch.actor<Actor.Implementation>("horror");
    for (const status of ["dead", "marked", "dying"]) {
      present(
        CONFIG.statusEffects.find(({ id }) => id === status),
        status,
      );
      for (const active of [true, true, false]) {
        await actor.showStatus(status, active);
        same([...actor.statuses], active ? [status] : []);
      }
    }
  },
};
