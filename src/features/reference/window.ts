import { type GuideId, type GuidePage, writeGuide } from "../../content/reference/guides.ts";
import { fullKey, t } from "../../foundry/i18n.ts";
import { currentGame } from "../../night/current.ts";
import { isDarkSide } from "../../night/viewer.ts";
import { partsIn } from "../../ui/templates.ts";
import { LiveApplication, type Palette, type WindowView } from "../../ui/windows.ts";

interface GuideParts {
  tabs: { guides: { id: GuideId; title: string; open: boolean }[] };
  pages: { pages: GuidePage[] };
}

const PALETTES: Record<GuideId, Palette> = { player: "paper", horror: "dark", frights: "green" };

let shown: GuideWindow | undefined;

/** The guides that this user may read. It opens on the one for tonight's game. */
export class GuideWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-guide",
    classes: ["sth-reference"],
    position: { width: 700, height: "auto" },
    window: { title: fullKey("Button.howToPlay") },
    actions: { pick: GuideWindow.#onPick },
  };

  static override PARTS = partsIn("reference", ["tabs", "pages"]);

  #picked: string | undefined;

  static async open(): Promise<void> {
    shown ??= new GuideWindow();
    shown.#picked = currentGame().id;
    await shown.render({ force: true });
  }

  protected view(): WindowView<GuideParts> {
    const readable: GuideId[] = isDarkSide() ? ["player", "horror", "frights"] : ["player", "frights"];
    const open = readable.find((id) => id === this.#picked) ?? "player";
    const guides = readable.map((id) => ({ id, title: t(`Guide.${id}.title`), open: id === open }));
    return {
      palette: PALETTES[open],
      parts: { tabs: { guides }, pages: { pages: writeGuide(open, t).pages } },
    };
  }

  static #onPick(this: GuideWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#picked = dataset.guide;
    this.refresh();
  }
}
