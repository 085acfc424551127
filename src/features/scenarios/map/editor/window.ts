import { Drawing, GRID_FIELDS, TOOLS } from "../../../../content/sketch/drawing.ts";
import { guessGrid } from "../../../../content/sketch/grid.ts";
import { blankSketch } from "../../../../content/sketch/sketch.ts";
import { fullKey, t, warn } from "../../../../foundry/i18n.ts";
import { inBackground } from "../../../../foundry/system.ts";
import { confirm } from "../../../../ui/prompt.ts";
import { partsIn, template } from "../../../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../../../ui/windows.ts";
import { acceptFiles, type Dropped } from "../../drop-zone.ts";
import { failure, type Progress, type StatusView } from "../../words.ts";
import { fromSketch } from "../from-sketch.ts";
import type { ImportedMap } from "../imported.ts";
import type { OpenPicture } from "../picture.ts";
import { Stage, ZOOM_STEP } from "./stage.ts";
import { gridValues, panelsOf } from "./views.ts";

interface Work {
  name: string;
  picture: OpenPicture;
  /** The picture's address in this tab. Nothing is uploaded until the scene is created. */
  src: string;
  gridFromName: boolean;
  drawing: Drawing;
}

interface Owner {
  /** For a file that is dropped on the editor. */
  passOn: (dropped: Dropped) => Promise<void>;
  created: (map: ImportedMap) => Promise<void>;
}

/** Where a GM lays a grid, rooms, doors and windows over a plain picture. Closing it keeps the drawing. */
export class MapEditor extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-map-editor",
    classes: ["sth-sketch"],
    position: { width: 1400, height: 960 },
    window: { title: fullKey("Sketch.title"), resizable: true },
    actions: {
      use: MapEditor.#onUse,
      travel: MapEditor.#onTravel,
      zoom: MapEditor.#onZoom,
      hold: MapEditor.#onHold,
      remove: MapEditor.#onRemove,
      cancel: MapEditor.#onCancel,
      create: MapEditor.#onCreate,
    },
  };

  static override PARTS = {
    ...partsIn("sketch", ["tools", "stage", "hint", "grid"]),
    rooms: { template: template("sketch/rooms"), scrollable: [".sth-sketch-list"] },
    ...partsIn("sketch", ["room", "steps"]),
    ...partsIn("scenarios", ["status"]),
    ...partsIn("sketch", ["footer"]),
  };

  #work: Work | undefined;
  #stage: Stage | undefined;
  #running: AbortController | undefined;
  #status: StatusView = { progress: null, error: null };

  constructor(private readonly owner: Owner) {
    super();
  }

  /** The name of a picture that has rooms on it and is no scene yet. */
  get unfinished(): string | undefined {
    return this.#work?.drawing.sketch.boxes.length ? this.#work.name : undefined;
  }

  async open({ name, picture }: Pick<Work, "name" | "picture">): Promise<void> {
    if (await this.#mayDiscard()) {
      this.#discard();
      const { grid, fromName } = guessGrid(name, picture);
      const drawing = new Drawing(blankSketch(picture, grid), (number) => t("Sketch.numbered", { number }));
      this.#work = { name, picture, src: URL.createObjectURL(picture.blob), gridFromName: fromName, drawing };
    }
    await this.render({ force: true });
    this.#stage?.focus();
  }

  async #mayDiscard(): Promise<boolean> {
    const name = this.unfinished;
    return name === undefined || confirm("Sketch.discardTitle", t("Sketch.discard", { name }));
  }

  #discard(): void {
    this.#stop();
    if (this.#work) URL.revokeObjectURL(this.#work.src);
    this.#work = undefined;
  }

  #stop(error: StatusView["error"] = null): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#status = { progress: null, error };
  }

  protected view(): WindowView {
    if (!this.#work) return { palette: "dark", parts: {} };
    const { drawing, gridFromName, src, picture } = this.#work;
    return {
      palette: "dark",
      parts: {
        ...panelsOf(drawing, gridFromName),
        stage: { src, shape: picture.width / picture.height },
        status: this.#status,
        footer: { busy: this.#running !== undefined, drawn: this.unfinished !== undefined },
      },
    };
  }

  #field(name: string): HTMLInputElement | null {
    return this.element.querySelector(`input[name="${name}"]`);
  }

  /** The stage and the fields change without their parts being drawn again, so they keep their focus. */
  #draw(): void {
    if (!this.#work) return;
    const { drawing, name } = this.#work;
    const root = this.element.querySelector<HTMLElement>(".sth-sketch-stage");
    if (root && root !== this.#stage?.root) this.#stage = new Stage(root, drawing, this.#changed.bind(this));
    if (this.#stage) inBackground(this.#stage.draw());
    const values = { ...gridValues(drawing.sketch), room: drawing.chosen?.name ?? "", scene: name };
    for (const [key, value] of Object.entries(values)) {
      const field = this.#field(key);
      if (field && !field.matches(":focus")) field.value = String(value);
    }
    // What is drawn during an upload would not reach the scene.
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-sketching]"))
      part.inert = this.#running !== undefined;
  }

  #changed(naming = false): void {
    this.#draw();
    if (naming) inBackground(this.#askName());
    else this.refresh();
  }

  async #askName(): Promise<void> {
    await this.render();
    this.#field("room")?.focus();
    this.#field("room")?.select();
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.#draw();
    this.element
      .querySelector('.sth-sketch-list [aria-pressed="true"]')
      ?.scrollIntoView({ block: "nearest" });
  }

  protected override listen(): void {
    const { element } = this;
    acceptFiles(element, this.owner.passOn);
    element.addEventListener("input", ({ target }) => {
      this.#onType(target as HTMLInputElement);
    });
    element.addEventListener("focusout", ({ target }) => {
      if (!(target as Element).matches("input")) return;
      this.#work?.drawing.history.keep();
      this.#changed();
    });
    element.addEventListener("keydown", (event) => {
      if (!this.#takeKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#changed();
    });
  }

  #onType({ name, value, valueAsNumber }: HTMLInputElement): void {
    const work = this.#work;
    if (!work) return;
    const gridField = GRID_FIELDS.find((each) => each === name);
    if (gridField) work.drawing.typeGrid(gridField, valueAsNumber);
    else if (name === "room") work.drawing.typeName(value);
    else work.name = value.trim() || t("Scenarios.Map.unnamed");
    this.#changed();
  }

  /** Says whether the key meant something. */
  #takeKey({ key, target, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const drawing = this.#work?.drawing;
    if (!drawing || this.#running) return false;
    const { history } = drawing;
    const inField = (target as Element).matches("input");
    const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (letter === "z" || letter === "y") {
      // Typing has the browser's own Undo.
      if (inField && (history.shown !== history.kept || target === this.#field("scene"))) return false;
      drawing.travel(letter === "y" || shiftKey ? "redo" : "undo");
    } else if (inField && key === "Escape") history.dropDraft();
    else if (!inField || key !== "Enter") return false;
    if (inField) this.#stage?.focus();
    return true;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stop();
    this.#stage = undefined;
    if (this.unfinished) warn(t("Sketch.kept"));
    else this.#discard();
  }

  static #onUse(this: MapEditor, _event: Event, { dataset }: HTMLElement): void {
    this.#work?.drawing.use(TOOLS.find((tool) => tool === dataset.tool) ?? "grid");
    this.#stage?.focus();
    this.#changed();
  }

  static #onTravel(this: MapEditor, _event: Event, { dataset }: HTMLElement): void {
    this.#work?.drawing.travel(dataset.way === "redo" ? "redo" : "undo");
    this.#changed();
  }

  static #onZoom(this: MapEditor, _event: Event, { dataset }: HTMLElement): void {
    this.#stage?.zoomBy(dataset.way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
  }

  static #onHold(this: MapEditor, _event: Event, { dataset }: HTMLElement): void {
    this.#work?.drawing.hold(Number(dataset.id));
    this.#stage?.focus();
    this.#stage?.follow();
    this.#changed();
  }

  static #onRemove(this: MapEditor, _event: Event, { dataset }: HTMLElement): void {
    this.#work?.drawing.remove(dataset.what === "box" ? "box" : "room");
    this.#stage?.focus();
    this.#changed();
  }

  /** While the scene is being created, it stops only that. */
  static async #onCancel(this: MapEditor): Promise<void> {
    if (this.#running) {
      this.#stop();
      this.#changed();
    } else if (await this.#mayDiscard()) await this.#finish();
  }

  async #finish(): Promise<void> {
    this.#discard();
    await this.close();
  }

  static async #onCreate(this: MapEditor): Promise<void> {
    if (!this.#work || this.#running) return;
    const { name, picture, drawing } = this.#work;
    const { signal } = (this.#running = new AbortController());
    const onProgress = (progress: Progress): void => {
      this.#status = { progress, error: null };
      this.#changed();
    };
    try {
      const map = await fromSketch(name, picture, drawing.sketch, { signal, onProgress });
      await this.#finish();
      await this.owner.created(map);
    } catch (error) {
      if (signal.aborted) return;
      this.#stop({ title: t("Sketch.failed"), text: failure(error).message });
      this.#changed();
    }
  }
}
