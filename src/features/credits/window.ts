import { button } from "../../ui/buttons.ts";
import { t, warn } from "../../foundry/i18n.ts";
import { LiveApplication, partsIn, type WindowView } from "../../ui/windows.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { currentFace } from "../../night/table.ts";
import { drawPoster } from "./poster.ts";
import { creditsView } from "./view.ts";

const LINK_LIFE_MS = 60_000;

let shown: CreditsWindow | undefined;

export class CreditsWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-credits-window"],
    position: { width: 620, height: "auto" },
    window: { title: "SCREAM.Credits.window" },
    actions: { savePoster: CreditsWindow.#onSavePoster },
  };

  static override PARTS = partsIn("ending", ["credits"]);

  constructor(private readonly credits: Credits) {
    super();
  }

  static async open(credits: Credits): Promise<void> {
    await shown?.close();
    await (shown = new CreditsWindow(credits)).render({ force: true });
  }

  protected view(): WindowView {
    const sequel =
      game.user.isGM &&
      button({ name: "sequel", label: t("Button.sequel"), icon: "comeback" }, { type: "sequel" }, null);
    return { face: currentFace(), parts: { credits: { ...creditsView(this.credits), sequel } } };
  }

  static async #onSavePoster(this: CreditsWindow, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const view = creditsView(this.credits);
    try {
      const href = URL.createObjectURL(await drawPoster(view));
      // Never in the document, where Foundry would take it for a link to open.
      Object.assign(document.createElement("a"), { href, download: `${view.title}.png` }).click();
      setTimeout(() => {
        URL.revokeObjectURL(href);
      }, LINK_LIFE_MS);
    } catch (error) {
      warn(t("Credits.posterFailed", { cause: error instanceof Error ? error.message : String(error) }));
    }
  }
}
