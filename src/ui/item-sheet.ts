import { PROSE_PART, proseView, withEnrichedProse } from "./sheet-parts.ts";
import { t } from "../foundry/i18n.ts";
import { LiveItemSheet, partsIn, type WindowView } from "./windows.ts";

export abstract class ScreamItemSheet extends LiveItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-item"],
    position: { width: 460, height: "auto" },
    form: { submitOnChange: true },
  };

  static override PARTS = { ...partsIn("sheets", ["title", "selects"]), description: PROSE_PART };

  protected partsWith(selects: object[], editable: boolean): WindowView["parts"] {
    const { item } = this;
    return {
      title: {
        name: item.name,
        img: item.img,
        kind: game.i18n.localize(`TYPES.Item.${item.type}`),
        editable,
      },
      selects: { selects, editable },
      description: proseView(item, "description", t("Field.description"), editable),
    };
  }

  protected override complete(_part: string, view: object): Promise<object> {
    return withEnrichedProse(view, this.item);
  }
}
