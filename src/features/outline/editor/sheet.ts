import { t } from "../../../foundry/i18n.ts";
import { inBackground, logError } from "../../../foundry/system.ts";
import { currentGame } from "../../../night/current.ts";
import { currentOutline, type OutlineData, type OutlineModel } from "../../../night/outline.ts";
import { MAX_JOTTING } from "../../../rules/outline/commands.ts";
import { plainButton, type Button } from "../../../ui/buttons.ts";
import { readField, selectField, withValues, type FieldView } from "../../../ui/fields.ts";
import { confirm } from "../../../ui/prompt.ts";
import { SHEET_OPTIONS, titleView, type TitleView } from "../../../ui/sheet-parts.ts";
import { pickSound } from "../../../ui/sound-picker.ts";
import { partsIn, template } from "../../../ui/templates.ts";
import { LiveItemSheet, type WindowView } from "../../../ui/windows.ts";
import { mapChoices, SECTIONS, type Entry, type Section, type SectionName } from "./sections.ts";

interface EditorParts {
  title: TitleView;
  film: { fields: FieldView[]; revision: number; use: Button | false };
  list: {
    sections: { name: SectionName; label: string; count: number; open: boolean }[];
    entries: { id: string; label: string; open: boolean }[];
    add: string;
  };
  entry: { id: string | undefined; fields: FieldView[]; revision: number; empty: string };
}

/** Writes an outline with no code: one list at a time, and one entry of it. Each field is saved as it is left. */
export class OutlineSheet extends LiveItemSheet {
  static override DEFAULT_OPTIONS = {
    ...SHEET_OPTIONS,
    classes: ["sth-editor"],
    position: { width: 860, height: "auto" },
    actions: {
      openSection: OutlineSheet.#onOpenSection,
      openEntry: OutlineSheet.#onOpenEntry,
      addEntry: OutlineSheet.#onAdd,
      moveEntry: OutlineSheet.#onMove,
      deleteEntry: OutlineSheet.#onDelete,
      pickSound: OutlineSheet.#onPickSound,
    },
  };

  static override PARTS = {
    ...partsIn("sheets", ["title"]),
    ...partsIn("outline", ["film"]),
    list: { template: template("outline/list"), scrollable: ["ol"] },
    ...partsIn("outline", ["entry"]),
  };

  #section: SectionName = "acts";
  #chosen: string | undefined;
  /** Counts the changes made elsewhere, which are the only ones that the fields do not show already. */
  #revision = 0;
  #saving: Promise<unknown> = Promise.resolve();
  #saves = 0;
  #seen = "";

  get #data(): OutlineData {
    return (this.item.system as OutlineModel).toObject() as unknown as OutlineData;
  }

  get #entry(): Entry | undefined {
    const entries: Entry[] = this.#data[this.#section];
    return entries.find(({ id }) => id === this.#chosen) ?? entries[0];
  }

  protected view(): WindowView<EditorParts> {
    const { palettes } = currentGame();
    // It holds every secret of the night.
    if (!game.user.isGM) return { palette: palettes.gm, parts: { title: titleView(this.item, false) } };
    const [data, entry, section]: [OutlineData, Entry | undefined, Section] = [
      this.#data,
      this.#entry,
      SECTIONS[this.#section],
    ];
    const json = JSON.stringify(data);
    if (json !== this.#seen && this.#saves === 0) this.#revision++;
    this.#seen = json;
    const revision = this.#revision;
    const mayUse = !this.item.pack && currentOutline() !== this.item;
    return {
      palette: palettes.gm,
      parts: {
        title: titleView(this.item, this.isEditable),
        film: {
          fields: [
            { kind: "line", name: "tagline", label: t("Outline.field.tagline"), limit: MAX_JOTTING },
            selectField("scene", t("Outline.field.sharedWith"), [
              { value: "", label: t("Outline.none") },
              ...mapChoices(),
            ]),
          ],
          revision,
          use:
            mayUse &&
            plainButton(
              { name: "use", label: t("Outline.use"), primary: true },
              { type: "useOutline", outline: this.item.id ?? "" },
            ),
        },
        list: {
          sections: (Object.keys(SECTIONS) as SectionName[]).map((name) => ({
            name,
            label: t(`Outline.section.${name}`),
            count: data[name].length,
            open: name === this.#section,
          })),
          entries: data[this.#section].map((each) => ({
            id: each.id,
            label: section.nameOf(each) || t("Outline.unnamed"),
            open: each.id === entry?.id,
          })),
          add: t(`Outline.add.${this.#section}`),
        },
        entry: {
          id: entry?.id,
          fields: entry ? section.fields(entry) : [],
          revision,
          empty: t(`Outline.about.${this.#section}`),
        },
      },
    };
  }

  protected override complete(part: string, view: { fields?: FieldView[] }): Promise<unknown> {
    const [entry, section]: [Entry | undefined, Section] = [this.#entry, SECTIONS[this.#section]];
    const values = part === "film" ? this.#data : entry && { ...entry, ...section.show?.(entry) };
    return Promise.resolve({ ...view, fields: withValues(view.fields ?? [], values ?? {}) });
  }

  /** Edits wait their turn, since each writes a whole list and must build on the one before. */
  #save(change: (data: OutlineData) => Partial<OutlineData>): Promise<unknown> {
    if (!this.isEditable) return this.#saving;
    this.#saves++;
    return (this.#saving = this.#saving
      .then(() => this.item.update({ system: change(this.#data) }))
      .catch(logError)
      .finally(() => {
        this.#seen = JSON.stringify(this.#data);
        this.#saves--;
      }));
  }

  #editList(change: (entries: Entry[]) => Entry[], name = this.#section): Promise<unknown> {
    return this.#save((data) => ({ [name]: change(data[name]) }));
  }

  #editEntry(
    id: string | undefined,
    change: (entry: Entry) => object,
    name = this.#section,
  ): Promise<unknown> {
    return this.#editList(
      (entries) => entries.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
      name,
    );
  }

  /** Foundry's form cannot write into a list, so these fields never reach it. */
  protected override listen(): void {
    const onChange = (event: Event): void => {
      const control = event.target as HTMLInputElement;
      const holder = control.closest<HTMLElement>(".sth-editor-fields");
      if (!holder) return;
      event.stopPropagation();
      const [{ name }, value, section]: [HTMLInputElement, string | boolean, Section] = [
        control,
        readField(control),
        SECTIONS[this.#section],
      ];
      const { id } = holder.dataset;
      inBackground(
        id
          ? this.#editEntry(id, (entry) => section.store?.(entry, name, String(value)) ?? { [name]: value })
          : this.#save(() => ({ [name]: value })),
      );
    };
    this.element.addEventListener("change", onChange, { capture: true });
  }

  static #onOpenSection(this: OutlineSheet, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.#section = dataset.section as SectionName;
    this.refresh();
  }

  static #onOpenEntry(this: OutlineSheet, _event: MouseEvent, { dataset }: HTMLElement): void {
    this.#chosen = dataset.id;
    this.refresh();
  }

  static async #onAdd(this: OutlineSheet, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const entry = { ...SECTIONS[this.#section].blank(), id: foundry.utils.randomID() };
    this.#chosen = entry.id;
    await this.#editList((entries) => [...entries, entry]);
    await this.render();
    this.element.querySelector<HTMLElement>("[data-id].sth-editor-fields :is(input, select)")?.focus();
  }

  static async #onMove(this: OutlineSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const id = (this.#chosen = this.#entry?.id);
    await this.#editList((entries) => {
      const from = entries.findIndex((each) => each.id === id);
      return from < 0
        ? entries
        : entries
            .toSpliced(from, 1)
            .toSpliced(Math.max(0, from + Number(dataset.by)), 0, ...entries.slice(from, from + 1));
    });
  }

  static async #onDelete(this: OutlineSheet, event: MouseEvent): Promise<void> {
    const [entry, name] = [this.#entry, this.#section];
    const section: Section = SECTIONS[name];
    if (!entry || event.detail > 1) return;
    if (
      await confirm(
        "Outline.delete",
        t("Item.deleteText", { name: section.nameOf(entry) || t("Outline.unnamed") }),
      )
    )
      await this.#editList((entries) => entries.filter(({ id }) => id !== entry.id), name);
  }

  static async #onPickSound(this: OutlineSheet): Promise<void> {
    const [entry, name] = [this.#entry, this.#section];
    if (!entry || !("sound" in entry)) return;
    await pickSound({
      title: t("Outline.field.sound"),
      palette: currentGame().palettes.gm,
      current: entry.sound,
      loops: false,
      save: (sound) => this.#editEntry(entry.id, () => ({ sound }), name),
    });
  }
}
