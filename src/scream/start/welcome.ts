import { logError, SYSTEM_ID } from "../../foundry/system.ts";
import { t, warn } from "../../foundry/text.ts";
import { LiveApplication, partsIn, type WindowView } from "../../foundry/windows.ts";
import { isImported, loadStarter, startAdventure } from "./starter.ts";

let shown: Welcome | undefined;

export class Welcome extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-welcome",
    classes: ["sth-welcome"],
    position: { width: 720, height: "auto" },
    window: { title: "SCREAM.Welcome.title" },
    actions: { start: Welcome.#onStart, dismiss: Welcome.#onDismiss },
  };

  static override PARTS = partsIn("start", ["welcome"]);

  #starting = false;

  static open(): Promise<unknown> {
    return (shown ??= new Welcome()).render({ force: true });
  }

  protected view(): WindowView {
    return { face: "dark", parts: { welcome: { starting: this.#starting } } };
  }

  protected override async complete(_part: string, view: object): Promise<object> {
    const starter = await loadStarter();
    if (!starter) return view;
    const { name, img, caption, description } = starter;
    return { ...view, starter: { name, img, caption, description, imported: isImported(starter) } };
  }

  static async #onStart(this: Welcome): Promise<void> {
    if (this.#starting) return;
    this.#starting = true;
    this.refresh();
    try {
      const starter = await loadStarter();
      if (starter) await startAdventure(starter);
      await this.#finish();
    } catch (error) {
      logError(error);
      warn(t("Welcome.failed", { cause: error instanceof Error ? error.message : String(error) }));
    } finally {
      this.#starting = false;
      this.refresh();
    }
  }

  static async #onDismiss(this: Welcome): Promise<void> {
    await this.#finish();
  }

  async #finish(): Promise<void> {
    await game.settings.set(SYSTEM_ID, "welcomed", true);
    await this.close();
  }
}
