import { expect, test } from "vitest";
import { id, motel, PNG } from "../files/samples.fixture.ts";
import { bundle } from "./bundle.ts";
import { compose } from "./compose.ts";
import { gatherer } from "./gather.ts";
import { withNewIds } from "./links.ts";
import { entriesOf } from "./scenario.ts";
import { withoutPlay } from "./strip.ts";
import { openZip, writeZip } from "./zip.ts";

const placeOn = (scene) => ({ scene, x: 250, y: 0, hidden: true });
const gear = (name, scene) => ({ _id: id(name), name, type: "gear", system: { place: placeOn(scene) } });
const items = [gear("key", id("lobby")), gear("axe", id("shed")), gear("map", ""), gear("pen", id("lobby"))];
const [key] = items;

const context = { modelOf: () => undefined, actorType: () => "character", isPlayer: () => false, stamp: {} };

/** Gathers from a world that holds the motel, a shed and the gear, as Share does. */
function gather(picked, changes = {}) {
  const { adventure } = motel({ items, ...changes }).scenario;
  adventure.scenes.push({ _id: id("shed"), name: "Shed" });
  const find = (wanted) => {
    const entry = entriesOf(adventure).find(({ source }) => source._id === wanted);
    return entry && { ...entry, source: withoutPlay(entry, context) };
  };
  return gatherer(find, items)(picked.map(id));
}

const namesOf = ({ entries }) => entries.map(({ source }) => source.name).sort();

test("a ticked scene brings the gear that lies on it, and no other", () => {
  const gathered = gather(["lobby"]);
  expect([namesOf(gathered), gathered.loose]).toEqual([["Clerk", "Lobby", "Notes", "key", "pen"], []]);
});

test("a scene that is only linked to brings its gear too", () => {
  const journal = [{ _id: id("notes"), name: "Notes", text: `@UUID[Scene.${id("shed")}]` }];
  expect(namesOf(gather(["notes"], { journal }))).toEqual(["Notes", "Shed", "axe"]);
});

test("gear that was found is shared in its room, and not in its finder's pocket", () => {
  const own = gear("comb", "");
  const actors = [{ _id: id("clerk"), name: "Clerk", items: [own, { ...key, _id: id("step") }] }];
  const { entries } = gather(["clerk"], { actors });
  expect(entries).toMatchObject([{ source: { items: [own] } }]);
});

test("a fresh copy's gear lies on the copy's scene", () => {
  let count = 0;
  const copy = withNewIds(motel({ items: [key] }).scenario.adventure, () => id(`new${count++}x`));
  expect(copy.scenes[0]._id).not.toBe(id("lobby"));
  expect(copy.items[0]._id).not.toBe(key._id);
  expect(copy.items[0].system.place).toEqual(placeOn(copy.scenes[0]._id));
});

test("a shared zip starts with its gear in place", async () => {
  const cover = {
    name: "Motel",
    caption: "",
    description: "",
    scene: id("lobby"),
    journal: null,
    game: "scream",
  };
  const composed = compose(cover, gather(["lobby"]).entries, "13.351", {});
  const bundled = await bundle(composed, "https://gm.test/game", () => Promise.resolve(new Uint8Array(PNG)));
  const { scenario } = await openZip(await writeZip(bundled), (html) => html);

  const imported = entriesOf(scenario.adventure);
  const folder = imported.find(({ kind, source }) => kind === "folders" && source.type === "Item").source._id;
  expect(imported.filter(({ kind }) => kind === "items").map(({ source }) => source)).toMatchObject([
    { ...key, folder },
    { name: "pen" },
  ]);
  expect(scenario.adventure.scenes).toMatchObject([{ _id: key.system.place.scene }]);
});
