import type { Button } from "./buttons.ts";
import { PROSE_PART, proseView, type ProseView } from "./prose.ts";
import { titleView, type TitleView } from "./sheet-parts.ts";
import { partsIn } from "./templates.ts";
import { LiveItemSheet, type Parts } from "./windows.ts";

export interface SelectView {
  name: string;
  label: string;
  dtype: string;
  options: { value: string; label: string; selected: boolean }[];
}

export interface ItemParts {
  title: TitleView;
  selects: { selects: SelectView[]; editable: boolean };
  sound: { button: Button };
  description: ProseView;
}

export abstract class ScreamItemSheet extends LiveItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-item"],
    position: { width: 460, height: "auto" },
    form: { submitOnChange: true },
  };

  static override PARTS = { ...partsIn("sheets", ["title", "selects", "sound"]), description: PROSE_PART };

  protected partsWith(selects: SelectView[], editable: boolean): Parts<ItemParts> {
    return {
      title: titleView(this.item, editable),
      selects: selects.length > 0 ? { selects, editable } : null,
      description: proseView(this.item, "description", "Field.description", editable),
    };
  }
}
