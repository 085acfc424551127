// The shipped packs, as this version of Foundry reads them.
import { listOf } from "../../content/files/json.ts";
import type { Source } from "../../content/scenario/scenario.ts";
import { migrated } from "../../features/scenarios/documents.ts";
import { trackOf } from "../../foundry/audio.ts";
import { pictureOf, restorePicture } from "../../foundry/compat.ts";
import { t } from "../../foundry/i18n.ts";
import { soundFile } from "../../rules/shared/sounds.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { present, same, Skipped, unserved } from "../expect.ts";
import type { Probes } from "./types.ts";

interface Packed {
  name: string;
  toObject(): object;
}

const LINK = /@UUID\[(Compendium\.[\w.-]+)/g;

async function contentsOf(name: string): Promise<Packed[]> {
  const pack = present(game.packs.get(`${SYSTEM_ID}.${name}`), name);
  const documents = (await pack.getDocuments()) as Packed[];
  present(documents[0], name);
  // A document that Foundry finds invalid is in the index, and nowhere else.
  same({ [name]: documents.length }, { [name]: pack.index.size });
  return documents;
}

async function everything(type?: string): Promise<Packed[]> {
  const packs = [...game.system.packs].filter((pack) => pack.type === (type ?? pack.type));
  return (await Promise.all(packs.map(({ name }) => contentsOf(name)))).flat();
}

export const COMPENDIA: Probes = {
  async packs() {
    const json = JSON.stringify((await everything()).map((each) => each.toObject()));
    for (const uuid of new Set([...json.matchAll(LINK)].map(([, found = ""]) => found)))
      present(await fromUuid(uuid), uuid);
  },

  /** Silently, on each channel that the soundtrack uses. */
  async sounds() {
    if (game.audio.locked) throw new Skipped(t("Check.needs.audio"));
    for (const id of ["death", "wind"] as const) {
      const { src, channel } = present(trackOf(soundFile(id)), id);
      const sound = await new foundry.audio.Sound(src, {
        context: present(game.audio[channel], channel),
      }).load();
      same({ [src]: sound.failed }, { [src]: false });
      const { playing } = await sound.play({ volume: 0, loop: true, fade: 1 });
      await sound.stop({ fade: 1, volume: 0 });
      same([playing, sound.playing], [true, false]);
    }
  },

  async tables() {
    for (const table of (await everything("RollTable")) as RollTable[]) {
      const { results } = await table.roll();
      same({ [table.name]: results.length }, { [table.name]: 1 });
    }
  },

  /** A copy, because importing a shipped Adventure keeps its ids and would overwrite a scenario in play. */
  async picture(scratch) {
    const [adventure] = await everything("Adventure");
    const { scenes } = present(adventure, "Adventure").toObject() as { scenes: Source[] };
    const source = present(scenes[0], "Scene");
    const [entry] = await migrated([{ kind: "scenes", source }]);
    // Its tokens and pins would lead to the world's own actors and journals.
    const scene = await scratch.scene({ ...entry?.source, tokens: [], notes: [], journal: null });
    same([scene.walls.size, scene.lights.size], [listOf(source.walls).length, listOf(source.lights).length]);

    const arrived = pictureOf(scene);
    await restorePicture(scene);
    same(await unserved([present(pictureOf(scene), "background.src")]), []);
    return arrived ? undefined : t("Check.note.repaired");
  },
};
