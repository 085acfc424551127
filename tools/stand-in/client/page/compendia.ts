import { type Data, textOf } from "../../shared/objects.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import { fill, h } from "../apps/dom.ts";
import { openSheet } from "../apps/sheet-registry.ts";
import type { Pack } from "../documents/pack.ts";
import { packs } from "../documents/world.ts";
import { list, row } from "./rows.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { resizable: true },
    position: { width: 320, left: 24, top: 56 },
  };

  override _renderHTML(): Promise<HTMLElement> {
    const pack = this.options.pack as Pack;
    const entries = pack.index.contents.sort((a, b) => textOf(a.name).localeCompare(textOf(b.name)));
    const rows = entries.map(({ _id, name, img, uuid }) => {
      const open = async (): Promise<void> => {
        const document = await pack.getDocument(textOf(_id));
        if (document) await openSheet(document);
      };
      const drag = { type: pack.documentName, uuid: textOf(uuid) };
      return row({ id: textOf(_id), name: textOf(name), img: textOf(img), drag, open });
    });
    return Promise.resolve(list(rows));
  }

  override _replaceHTML(entries: HTMLElement, content: HTMLElement): void {
    fill(content, h("div", { class: "host-reader" }, entries));
  }
}

function browse(pack: Pack): Promise<unknown> {
  const id = `compendium-${pack.metadata.name}`;
  return (instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title } })).render({
    force: true,
  });
}

export function mountCompendia(panel: HTMLElement): void {
  const visible = packs.filter((pack) => pack.visible);
  fill(
    panel,
    list(visible.map((pack) => row({ id: pack.collection, name: pack.title, open: () => browse(pack) }))),
  );
}
