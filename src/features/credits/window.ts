import { download } from "../../foundry/html.ts";
import { fullKey, t, warn } from "../../foundry/i18n.ts";
import { creditsView, type CreditsView } from "../../night/credits.ts";
import { currentGame } from "../../night/current.ts";
import type { Game } from "../../night/game.ts";
import { currentViewer } from "../../night/viewer.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { messageOf } from "../../rules/shared/rules.ts";
import { labelled, type Button } from "../../ui/buttons.ts";
import { partsIn } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";
import { drawPoster } from "./poster.ts";

let shown: CreditsWindow | undefined;

export class CreditsWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-credits-window"],
    position: { width: 620, height: "auto" },
    window: { title: fullKey("Credits.window") },
    actions: { savePoster: CreditsWindow.#onSavePoster },
  };

  static override PARTS = partsIn("credits", ["credits"]);

  constructor(
    private readonly credits: Credits,
    private readonly played: Game,
  ) {
    super();
  }

  static async open(credits: Credits, played = currentGame()): Promise<void> {
    await shown?.close();
    await (shown = new CreditsWindow(credits, played)).render({ force: true });
  }

  protected view(): WindowView<{ credits: CreditsView & { sequel: Button | false } }> {
    const [viewer, { film }] = [currentViewer(), this.credits];
    const isCurrent = game.user.isGM && film === viewer.state.night.film;
    const sequel = isCurrent && viewer.button(labelled("sequel", "comeback"), { type: "sequel", film });
    return {
      palette: this.played.palettes.gm,
      parts: { credits: { ...creditsView(this.credits), sequel } },
    };
  }

  static async #onSavePoster(this: CreditsWindow, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const view = creditsView(this.credits);
    try {
      download(await drawPoster(view), `${view.title}.png`);
    } catch (error) {
      warn(t("Credits.posterFailed", { cause: messageOf(error) }));
    }
  }
}
