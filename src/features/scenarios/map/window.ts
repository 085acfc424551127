import { fullKey, t } from "../../../foundry/i18n.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../../ui/windows.ts";
import { acceptFiles, chooseFile, type Dropped, type DropView } from "../drop-zone.ts";
import { failure, type Progress, type StatusView } from "../words.ts";
import { changeOpenings, createMap, type ImportedMap } from "./import.ts";
import { otherOpening, summaryOf, type MapSummary } from "./summary.ts";

let shown: MapImport | undefined;

/** Takes a map, shows the import's progress, and then what came of it. */
export class MapImport extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-map-import",
    classes: ["sth-map-import"],
    position: { width: 760, height: "auto", top: 70 },
    window: { title: fullKey("Scenarios.Map.title") },
    actions: { chooseFile, changeOpenings: MapImport.#onChangeOpenings, showScene: MapImport.#onShowScene },
  };

  static override PARTS = partsIn("scenarios", ["map", "status", "drop"]);

  #map: ImportedMap | null = null;
  #summary: MapSummary | null = null;
  #progress: Progress | null = null;
  #error: StatusView["error"] = null;

  static async open(file?: File): Promise<void> {
    shown ??= new MapImport();
    await shown.render({ force: true });
    if (file) await shown.#receive({ file, problem: null });
  }

  protected view(): WindowView<{ map: { summary: MapSummary | null }; status: StatusView; drop: DropView }> {
    return {
      palette: "dark",
      parts: {
        map: { summary: this.#summary },
        status: { progress: this.#progress, error: this.#error },
        drop: { title: t("Scenarios.Map.drop"), hint: t("Scenarios.Map.dropHint") },
      },
    };
  }

  protected override listen(): void {
    acceptFiles(this.element, (dropped) => this.#receive(dropped));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#show(null);
  }

  #show(map: ImportedMap | null): void {
    this.#map = map;
    this.#summary = map && summaryOf(map);
    this.#error = null;
    this.refresh();
  }

  async #receive({ file, problem }: Dropped): Promise<void> {
    if (this.#progress) return;
    this.#show(null);
    try {
      if (problem) throw problem;
      const map = await createMap(file, undefined, (progress) => {
        this.#progress = progress;
        this.refresh();
      });
      this.#show(map);
    } catch (error) {
      this.#error = { title: t("Scenarios.refused", { name: file.name }), text: failure(error).message };
    }
    this.#progress = null;
    this.refresh();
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
