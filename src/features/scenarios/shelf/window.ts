import { explain, fullKey, t } from "../../../foundry/i18n.ts";
import { hasEnded } from "../../../night/story.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { asset, SYSTEM_ID } from "../../../rules/shared/system.ts";
import { perform } from "../../../ui/actions.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../../ui/windows.ts";
import { acceptFiles, chooseFile, type Dropped, type DropView } from "../drop-zone.ts";
import { MapImport } from "../map/window.ts";
import { openNight } from "../open.ts";
import { presetOf } from "../share/preset.ts";
import { Share } from "../share/window.ts";
import { failure, type Progress, type StatusView } from "../words.ts";
import { type Blurb, blurbOf, type CopyView, copyViews } from "./blurb.ts";
import { askAboutCast } from "./cast-question.ts";
import { asEdited } from "./edited.ts";
import { type Fault, type Listing, loadShelf, shelvedKey } from "./listings.ts";
import { isMeantAsScenario, shelve, unshelve } from "./shelve.ts";
import { gameOfScenario, sequelsFirst, type Start, startScenario } from "./starter.ts";

interface ShelfParts {
  posters: { posters: { key: string; name: string; img: string; picked: boolean }[]; copies: CopyView[] };
  feature: { feature: Blurb | undefined; busy: boolean };
  status: StatusView & { faults: Fault[] };
  drop: DropView;
  counter: Record<string, never>;
}

let shown: Welcome | undefined;

/** The shelf of scenarios. Foundry names the hook `renderWelcome` after this class, so the name stays. */
export class Welcome extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-welcome",
    classes: ["sth-welcome"],
    position: { width: 960, height: "auto", top: 60 },
    window: { title: fullKey("Welcome.title") },
    actions: {
      chooseFile,
      pick: Welcome.#onPick,
      start: Welcome.#onStart,
      resume: Welcome.#onResume,
      startOver: Welcome.#onStartOver,
      unshelve: Welcome.#onUnshelve,
      print: Welcome.#onPrint,
      share: Welcome.#onShare,
      dismiss: Welcome.#onDismiss,
      studio: Welcome.#onStudio,
    },
  };

  static override PARTS = partsIn("scenarios", ["posters", "feature", "status", "drop", "counter"]);

  #listings: Listing[] = [];
  #faults: Fault[] = [];
  #picked = "";
  #confirming = false;
  #progress: Progress | null = null;
  #error: StatusView["error"] = null;
  #busy = false;

  /** `listing` is the key of the one to pick. */
  static async open(listing?: string): Promise<void> {
    shown ??= new Welcome();
    await shown.#restock();
    if (hasEnded() && !shown.rendered) shown.#picked = "";
    if (listing) shown.#picked = listing;
    await shown.render({ force: true });
  }

  get #listing(): Listing | undefined {
    return this.#listings.find(({ key }) => key === this.#picked) ?? this.#listings[0];
  }

  protected view(): WindowView<ShelfParts> {
    const listing = this.#listing;
    const posters = this.#listings.map(({ key, adventure: { name, img } }) => ({
      key,
      name,
      img: img ?? asset("background.webp"),
      picked: key === listing?.key,
    }));
    return {
      palette: "dark",
      parts: {
        posters: { posters, copies: listing ? copyViews(listing) : [] },
        feature: { feature: listing && blurbOf(listing, this.#confirming), busy: this.#busy },
        status: { progress: this.#progress, error: this.#error, faults: this.#faults },
        drop: { title: t("Welcome.drop"), hint: t("Welcome.dropHint") },
        counter: {},
      },
    };
  }

  protected override listen(): void {
    acceptFiles(this.element, (dropped) => this.#receive(dropped));
  }

  protected override async _onRender(context: object, options: { parts?: string[] }): Promise<void> {
    await super._onRender(context, options);
    if (!options.parts?.includes("posters")) return;
    this.element.querySelector('.sth-poster[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#confirming = false;
    this.#error = null;
  }

  async #restock(): Promise<void> {
    const { listings, faults } = await loadShelf();
    [this.#listings, this.#faults] = [hasEnded() ? sequelsFirst(listings) : listings, faults];
  }

  #report(progress: Progress | null): void {
    this.#progress = progress;
    this.refresh();
  }

  /** One task at a time; if it fails, `title` heads the reason. */
  async #attempt(title: string, task: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.#error = null;
    this.refresh();
    try {
      await task();
    } catch (error) {
      this.#error = { title, text: failure(error).message };
    }
    this.#busy = this.#confirming = false;
    this.#report(null);
  }

  async #receive(dropped: Dropped): Promise<void> {
    const { file, problem } = dropped;
    await this.#attempt(t("Scenarios.refused", { name: file.name }), async () => {
      if (problem) throw problem;
      if (!(await isMeantAsScenario(file))) return MapImport.open(dropped);
      this.#picked = shelvedKey(await shelve(file, this.#report.bind(this)));
      await this.#restock();
    });
  }

  async #finish(): Promise<void> {
    if (game.user.can("SETTINGS_MODIFY")) await game.settings.set(SYSTEM_ID, "welcomed", true);
    await this.close();
  }

  static #onPick(this: Welcome, _event: Event, { dataset }: HTMLElement): void {
    if (this.#busy) return;
    this.#picked = dataset.key ?? "";
    this.#confirming = false;
    this.refresh();
  }

  static async #onStart(this: Welcome, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const listing = this.#listing;
    // A double click on "Start over" must not land on the button that takes its place.
    if (!listing || event.detail > 1) return;
    const how = dataset.how as Start;
    await askAboutCast(listing, how, (keepCast) =>
      this.#open(listing, () => startScenario(listing, how, keepCast)),
    );
  }

  static async #onResume(
    this: Welcome,
    _event: MouseEvent,
    { dataset: { night } }: HTMLElement,
  ): Promise<void> {
    if (this.#listing) await this.#open(this.#listing, () => openNight({ type: "openNight", night }));
  }

  #open({ adventure }: Listing, open: () => Promise<Outcome>): Promise<void> {
    const title = t("Welcome.failed", { name: adventure.name });
    return this.#attempt(title, async () => {
      this.#report({ label: t("Welcome.starting"), done: 0, total: 1 });
      const outcome = await open();
      if (outcome.ok) await this.#finish();
      else this.#error = { title, text: explain(outcome) };
    });
  }

  static async #onPrint(this: Welcome): Promise<void> {
    const adventure = this.#listing?.adventure;
    if (!adventure) return;
    await this.#attempt(t("Print.booklet"), () =>
      perform({
        type: "print",
        scenario: { game: gameOfScenario(adventure).id, adventure: asEdited(adventure) },
      }),
    );
  }

  static #onShare(this: Welcome): Promise<void> {
    return Share.open(this.#listing?.made && presetOf(this.#listing.adventure));
  }

  static #onStartOver(this: Welcome): void {
    this.#confirming = !this.#confirming;
    this.refresh();
  }

  static async #onUnshelve(this: Welcome, _event: Event, { dataset }: HTMLElement): Promise<void> {
    await this.#attempt(t("Welcome.unshelve"), async () => {
      await unshelve(dataset.id ?? "");
      await this.#restock();
    });
  }

  static async #onStudio(
    this: Welcome,
    _event: Event,
    { name }: HTMLElement & { name?: string },
  ): Promise<void> {
    await perform({ type: "openStudio", mode: name === "own" ? "own" : "film" });
    await this.#finish();
  }

  static async #onDismiss(this: Welcome): Promise<void> {
    await this.#finish();
  }
}
