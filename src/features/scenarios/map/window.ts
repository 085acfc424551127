import { fullKey, t } from "../../../foundry/i18n.ts";
import { inBackground } from "../../../foundry/system.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../../ui/windows.ts";
import { acceptFiles, chooseFile, type Dropped, type DropView } from "../drop-zone.ts";
import { failure, type Progress, type StatusView } from "../words.ts";
import type { MapEditor } from "./editor/window.ts";
import { changeOpenings } from "./from-universal.ts";
import { createMap, type MapFile, readMapFile } from "./import.ts";
import type { ImportedMap, Task } from "./imported.ts";
import { kindOfPicture } from "./picture.ts";
import { type MapSummary, otherOpening, summaryOf } from "./summary.ts";

interface ImportParts {
  map: {
    summary: MapSummary | null;
    waiting: { name: string; text: string } | null;
    kinds: { title: string; text: string }[];
  };
  status: StatusView;
  drop: DropView;
  "map-choices": { choices: { action: string; label: string }[] };
}

const KINDS = ["picture", "universal", "scene"] as const;

let shown: MapImport | undefined;

/** Takes a map, shows the import's progress, and then what came of it. A plain picture goes on to the editor. */
export class MapImport extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-map-import",
    classes: ["sth-map-import"],
    position: { width: 760, height: "auto", top: 70 },
    window: { title: fullKey("Scenarios.Map.title") },
    actions: {
      chooseFile,
      changeOpenings: MapImport.#onChangeOpenings,
      showScene: MapImport.#onShowScene,
      skipPicture: MapImport.#onSkipPicture,
      cancel: MapImport.#onCancel,
      resume: MapImport.#onResume,
    },
  };

  static override PARTS = partsIn("scenarios", ["map", "status", "drop", "map-choices"]);

  #map: ImportedMap | null = null;
  #summary: MapSummary | null = null;
  /** A scene's JSON that has come without its picture. */
  #waiting: Extract<MapFile, { kind: "scene" }> | null = null;
  #editor: MapEditor | undefined;
  #running: AbortController | null = null;
  #progress: Progress | null = null;
  #error: StatusView["error"] = null;

  /** Whether the next map is for the film in play, and so becomes the active scene. */
  #isForFilm = false;

  static async openForFilm(): Promise<void> {
    (shown ??= new MapImport()).#isForFilm = true;
    await MapImport.open();
  }

  static async open(dropped?: Dropped): Promise<void> {
    shown ??= new MapImport();
    // On the way to the editor, this window would only flash by.
    if (!dropped || dropped.problem || !(await kindOfPicture(dropped.file)))
      await shown.render({ force: true });
    if (dropped) await shown.#receive(dropped);
  }

  protected view(): WindowView<ImportParts> {
    const waiting = this.#waiting;
    const path = waiting?.scene.picture;
    const unfinished = this.#summary ? undefined : this.#editor?.unfinished;
    const choices = waiting
      ? [
          { action: "cancel", label: t("Sketch.cancel") },
          { action: "skipPicture", label: t(path ? "Scenarios.Map.Ask.keep" : "Scenarios.Map.Ask.skip") },
        ]
      : unfinished && [{ action: "resume", label: t("Sketch.resume", { name: unfinished }) }];
    return {
      palette: "dark",
      parts: {
        map: {
          summary: this.#summary,
          waiting: waiting && {
            name: waiting.name,
            text: path
              ? t("Scenarios.Map.Ask.named", { path: path.slice(0, 120) })
              : t("Scenarios.Map.Ask.text"),
          },
          kinds: KINDS.map((kind) => ({
            title: t(`Scenarios.Map.Kind.${kind}.title`),
            text: t(`Scenarios.Map.Kind.${kind}.text`),
          })),
        },
        status: { progress: this.#progress, error: this.#error },
        drop: waiting
          ? { title: t("Scenarios.Map.Ask.drop"), hint: t("Scenarios.Map.Ask.dropHint") }
          : { title: t("Scenarios.Map.drop"), hint: t("Scenarios.Map.dropHint") },
        "map-choices": { choices: choices || [] },
      },
    };
  }

  protected override listen(): void {
    acceptFiles(this.element, (dropped) => this.#receive(dropped));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#cancel();
  }

  #cancel(): void {
    this.#running?.abort();
    this.#running = this.#progress = this.#waiting = null;
    this.#show(null);
  }

  #show(map: ImportedMap | null): void {
    this.#map = map;
    this.#summary = map && summaryOf(map);
    this.#error = null;
    if (map) this.#waiting = null;
    if (map && this.#isForFilm) {
      this.#isForFilm = false;
      inBackground(Promise.resolve(game.scenes.get(map.scene.id ?? "")?.activate()));
    }
    this.refresh();
  }

  /** One task at a time. One that is cancelled says nothing more. */
  async #attempt(file: File, work: (task: Task) => Promise<void>): Promise<void> {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    const onProgress = (progress: Progress): void => {
      this.#progress = progress;
      this.refresh();
    };
    this.#show(null);
    try {
      await work({ signal, onProgress });
    } catch (error) {
      if (signal.aborted) return;
      this.#error = { title: t("Scenarios.refused", { name: file.name }), text: failure(error).message };
    }
    if (signal.aborted) return;
    this.#running = this.#progress = null;
    if (this.#error) await this.render({ force: true });
    else this.refresh();
  }

  #receive({ file, picture, problem }: Dropped): Promise<void> {
    return this.#attempt(file, async (task) => {
      if (problem) throw problem;
      const read = await readMapFile(file, task);
      task.signal?.throwIfAborted();
      if (read.kind === "scene" && !picture) this.#waiting = read;
      else if (read.kind !== "picture" || picture) this.#show(await createMap(read, { picture }, task));
      else if (this.#waiting) this.#show(await createMap(this.#waiting, { picture: file }, task));
      else await this.#edit(read);
    });
  }

  async #edit(read: Extract<MapFile, { kind: "picture" }>): Promise<void> {
    const { MapEditor } = await import("./editor/window.ts");
    this.#editor ??= new MapEditor({
      passOn: (dropped) => MapImport.open(dropped),
      created: async (map) => {
        this.#show(map);
        await this.render({ force: true });
      },
    });
    await this.#editor.open(read);
    if (this.rendered) await this.close();
  }

  static async #onSkipPicture(this: MapImport): Promise<void> {
    const waiting = this.#waiting;
    if (!waiting) return;
    await this.#attempt(waiting.file, async (task) => {
      this.#show(await createMap(waiting, {}, task));
    });
  }

  static #onCancel(this: MapImport): void {
    this.#cancel();
  }

  static async #onResume(this: MapImport): Promise<void> {
    if (this.#editor?.unfinished) await this.#editor.render({ force: true });
    await this.close();
  }

  static async #onChangeOpenings(this: MapImport): Promise<void> {
    const map = this.#map;
    const opening = map && otherOpening(map);
    if (!opening) return;
    await changeOpenings(map, opening);
    this.#show(map);
  }

  static async #onShowScene(this: MapImport): Promise<void> {
    await game.scenes.get(this.#map?.scene.id ?? "")?.view();
    // The shelf, if the map was dropped there, would hide the scene.
    await foundry.applications.instances.get("scream-welcome")?.close();
    await this.close();
  }
}
