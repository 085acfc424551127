import { allows } from "../../foundry/comforts.ts";
import { download } from "../../foundry/html.ts";
import { fullKey, t, warn } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { creditsView, type CreditsView, stingerMoment } from "../../night/credits.ts";
import { currentGame } from "../../night/current.ts";
import type { Game } from "../../night/game.ts";
import { currentViewer } from "../../night/viewer.ts";
import { isHeld } from "../../night/x-card.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { messageOf } from "../../rules/shared/rules.ts";
import { perform } from "../../ui/actions.ts";
import { type Button, labelled, plainButton } from "../../ui/buttons.ts";
import { partsIn } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";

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
    await CreditsWindow.putAway();
    await (shown = new CreditsWindow(credits, played)).render({ force: true });
  }

  /** With no scene to follow. */
  static async putAway(): Promise<void> {
    const last = shown;
    shown = undefined;
    await last?.close();
  }

  protected view(): WindowView<{ credits: CreditsView & { buttons: Button[]; stinger: boolean } }> {
    const [viewer, { film }] = [currentViewer(), this.credits];
    const isCurrent = game.user.isGM && film === viewer.state.night.film;
    const buttons = [
      ...(isCurrent ? [viewer.button(labelled("sequel", "comeback"), { type: "sequel", film })] : []),
      plainButton(labelled("series", "night"), { type: "openSeries" }),
    ];
    return {
      palette: this.played.palettes.gm,
      parts: {
        credits: { ...creditsView(this.credits), buttons, stinger: this.credits.verdict === "beginning" },
      },
    };
  }

  /** The scene after the credits waits until this viewer is done with them. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    const isDue = shown === this && this.credits.verdict === "beginning" && !isHeld() && allows("cutaways");
    if (isDue) inBackground(perform({ type: "cutAway", moment: stingerMoment(this.credits) }));
  }

  static async #onSavePoster(this: CreditsWindow, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const view = creditsView(this.credits);
    try {
      const { drawPoster } = await import("./poster.ts");
      download(await drawPoster(view), `${view.title}.png`);
    } catch (error) {
      warn(t("Credits.posterFailed", { cause: messageOf(error) }));
    }
  }
}
