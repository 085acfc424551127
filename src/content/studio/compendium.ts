// The studio's Horrors and monsters as actors, and the pictures that every film shares.
import type { Pictures } from "../art/gallery.ts";
import { loadHorror } from "../documents/actors.ts";
import type { PackDocument } from "../documents/document.ts";
import { loadMonster } from "../documents/frights-actors.ts";
import { PIN } from "../documents/scene.ts";
import { storedSources } from "../files/stored.ts";
import type { Menace } from "./parts/menace.ts";
import { iconName, portraitName, shipped } from "./pictures.ts";
import type { Studio } from "./studio.ts";

const LOADERS = { scream: loadHorror, frights: loadMonster };

export function horrorsCompendium(studio: Studio, gallery: Pictures): PackDocument[] {
  const icons = new Map<string, string>();
  const addIcon: Pictures["addIcon"] = (_name, icon, file) => {
    const name = iconName(icon);
    const address = icons.get(name) ?? gallery.addIcon(name, icon, file);
    icons.set(name, address);
    return address;
  };

  function actorOf({ game, folder, sheet, drawing, picture, story }: Menace): PackDocument {
    const adventure = folder.replace("packs/", "");
    const file = `${folder}/horror.yaml`;
    const pictures: Pictures = {
      addIcon,
      addMap: (...map) => gallery.addMap(...map),
      add(name, svg) {
        const portrait = portraitName(name, picture) ?? name;
        // One that is borrowed from another compendium has been added by that.
        return picture === adventure ? gallery.add(portrait, svg, drawing) : shipped(portrait);
      },
    };
    const texts = { [`${folder}/portraits/horror.svg`]: studio.sources.text(drawing) };
    const sources = storedSources({ texts, data: { [file]: sheet } }, studio.sources);
    for (const { item } of story.gear) addIcon(item.name, item, `${folder}/story.yaml`);
    return LOADERS[game](file, { ...studio, sources, gallery: pictures, adventure, backdrop: story.backdrop })
      .actor;
  }

  addIcon("pin", PIN, "src/content/documents/scene.ts");
  for (const { item } of studio.understudies.scream.story.gear)
    addIcon(item.name, item, `${studio.understudies.scream.folder}/story.yaml`);
  return Object.values(studio.menaces).flat().map(actorOf);
}
