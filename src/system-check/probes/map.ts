// Tokens, doors and lights.
import { t } from "../../foundry/i18n.ts";
import { markBodies } from "../../foundry/scene/bodies.ts";
import { applyEdits } from "../../foundry/scene/edits.ts";
import { readScene } from "../../foundry/scene/read.ts";
import { carryLight } from "../../foundry/scene/token-light.ts";
import { placeToken } from "../../foundry/scene/tokens.ts";
import { readScream } from "../../games/scream/state.ts";
import type { Edit } from "../../rules/scene/types.ts";
import { MAX_HOPE } from "../../rules/scream/hope.ts";
import { present, same, waitFor } from "../expect.ts";
import type { Probes } from "./types.ts";

async function tokenOf(actor: Actor, scene: Scene): Promise<TokenDocument> {
  await placeToken(actor, scene);
  return present(
    scene.tokens.find(({ actorId }) => actorId === actor.id),
    "Token",
  );
}

export const MAP: Probes = {
  async bars(scratch) {
    const actor = await scratch.character();
    const token = await tokenOf(actor, await scratch.rooms());
    const bars = [token.getBarAttribute("bar1"), token.getBarAttribute("bar2")];
    same([token.actorLink, ...bars.map((bar) => bar?.editable && bar.attribute)], [true, "wounds", "hope"]);
    await actor.modifyTokenAttribute("hope", 999, false, true);
    await actor.modifyTokenAttribute("hope", -1, true, true);
    same(actor.system.hope.value, MAX_HOPE - 1);
  },

  async unlinked(scratch) {
    const actor = await scratch.character();
    const token = await tokenOf(actor, await scratch.rooms());
    await token.update({ actorLink: false });
    const copy = present(token.actor, "Actor");
    await copy.update({ system: { hope: { value: 2 } } });
    const own = foundry.utils.getProperty(token.actor ?? {}, "system.hope.value");
    same([copy.isToken, own, actor.system.hope.value], [true, 2, 0]);
  },

  async bodies(scratch) {
    const actor = await scratch.character();
    const token = await tokenOf(actor, await scratch.rooms());
    const look = (): unknown[] => [token.name, token.locked, token._source.texture.tint];
    const alive = look();
    await markBodies(actor, true);
    same(
      look().map((value, index) => value !== alive[index]),
      [true, true, true],
    );
    await markBodies(actor, false);
    same(look(), alive);
  },

  async teleport(scratch) {
    const scene = await scratch.rooms();
    const [walker, ghost] = [await scratch.character(), await scratch.character()];
    const tokens = [];
    for (const [row, actor] of [walker, ghost].entries()) {
      const data = (await tokenOf(actor, scene)).toObject();
      tokens.push({ ...data, x: 100, y: 100 + 100 * row });
    }
    const [control, token] = await scene.createEmbeddedDocuments("Token", tokens);
    const { id, _source } = present(token, "Token");
    // Walls stop only tokens that are on the canvas. Nobody else's view changes.
    const { viewed } = game.scenes;
    scratch.afterwards(() => viewed?.view());
    await scene.view();
    await waitFor(() => !canvas.ready || token?.object);

    await control?.update({ x: 600 }, { animate: false });
    const [before, after] = [
      { x: _source.x, y: _source.y },
      { x: 600, y: _source.y },
    ];
    await applyEdits([{ kind: "position", scene: scene.id, id, before, after }]);
    same(token?._source.x, after.x);
    return control?._source.x === after.x ? t("Check.note.noWalls") : undefined;
  },

  async fixtures(scratch) {
    const scene = await scratch.rooms();
    const { walls, lights } = readScene(scene);
    const [door, light] = [present(walls[0], "Wall"), present(lights[0], "AmbientLight")];
    const edits: Edit[] = [
      { kind: "door", scene: scene.id, id: door.id, before: "closed", after: "locked" },
      { kind: "lampOff", scene: scene.id, id: light.id, before: false, after: true },
    ];
    await applyEdits(edits);
    const now = readScene(scene);
    same([now.walls[0]?.door, now.lights[0]?.off], ["locked", true]);
  },

  async readings(scratch) {
    const actor = await scratch.character();
    const gear = (): string[] =>
      Object.values(readScream().characters[actor.id]?.gear ?? {}).map(({ state }) => state);
    const before = gear();
    const _id = foundry.utils.randomID();
    await actor.createEmbeddedDocuments("Item", [{ _id, name: actor.name, type: "gear" }], { keepId: true });
    same(gear(), [...before, "ready"]);
    await actor.update({ items: [{ _id, system: { state: "missing" } }] });
    same(gear(), [...before, "missing"]);
    await actor.items.get(_id)?.delete();
    same(gear(), before);
  },

  async carriedLight(scratch) {
    const scene = await scratch.rooms();
    const token = await tokenOf(await scratch.character(), scene);
    const { angle, dim } = token._source.light;
    await carryLight(token, "beam");
    same([token._source.light.angle < angle, token._source.light.dim > dim], [true, true]);
    await carryLight(token, undefined);
    same([token._source.light.angle, token._source.light.dim], [angle, dim]);

    const { id, daylight } = readScene(scene);
    await applyEdits([{ kind: "daylight", scene: id, id, before: daylight, after: !daylight }]);
    same(readScene(scene).daylight, !daylight);
  },

  async tint(scratch) {
    const scene = await scratch.rooms();
    const { id, mood: before } = readScene(scene);
    const cold = { hue: 0.5, intensity: 0.25 };
    const after = { darknessLevel: 0.75, base: cold, dark: cold };
    await applyEdits([{ kind: "mood", scene: id, id, before, after }]);
    same(readScene(scene).mood, after);
  },
};
