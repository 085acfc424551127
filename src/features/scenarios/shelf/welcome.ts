import { Problem } from "../../../content/files/problem.ts";
import { t } from "../../../foundry/i18n.ts";
import { asset, SYSTEM_ID } from "../../../rules/shared/system.ts";
import { LiveApplication, partsIn, type WindowView } from "../../../ui/windows.ts";
import { acceptFiles, chooseFile } from "../drop-zone.ts";
import { openMapImport } from "../entry.ts";
import { failure, type Progress } from "../words.ts";
import { featureOf } from "./feature.ts";
import { loadShelf, shelvedKey, type Fault, type Listing } from "./listings.ts";
import { looksLikeZip, shelve, unshelve } from "./shelve.ts";
import { startScenario, type Start } from "./starter.ts";

let shown: Welcome | undefined;

/** The shelf of scenarios. */
export class Welcome extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-welcome",
    classes: ["sth-welcome"],
    position: { width: 960, height: "auto", top: 60 },
    window: { title: "SCREAM.Welcome.title" },
    actions: {
      chooseFile,
      pick: Welcome.#onPick,
      start: Welcome.#onStart,
      startOver: Welcome.#onStartOver,
      unshelve: Welcome.#onUnshelve,
      share: Welcome.#onShare,
      dismiss: Welcome.#onDismiss,
    },
  };

  static override PARTS = partsIn("scenarios", ["posters", "feature", "status", "drop", "counter"]);

  #listings: Listing[] = [];
  #faults: Fault[] = [];
  #picked = "";
  #confirming = false;
  #progress: Progress | null = null;
  #error: object | null = null;
  #busy = false;

  static async open(): Promise<void> {
    shown ??= new Welcome();
    await shown.#restock();
    await shown.render({ force: true });
  }

  get #listing(): Listing | undefined {
    return this.#listings.find(({ key }) => key === this.#picked) ?? this.#listings[0];
  }

  protected view(): WindowView {
    const listing = this.#listing;
    const posters = this.#listings.map(({ key, adventure: { name, img } }) => ({
      key,
      name,
      img: img ?? asset("background.webp"),
      picked: key === listing?.key,
    }));
    return {
      face: "dark",
      parts: {
        posters: { posters },
        feature: { feature: listing && featureOf(listing, this.#confirming), busy: this.#busy },
        status: { progress: this.#progress, error: this.#error, faults: this.#faults },
        drop: { title: t("Welcome.drop"), hint: t("Welcome.dropHint") },
        counter: {},
      },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    acceptFiles(this.element, (files) => this.#receive(files));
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
    ({ listings: this.#listings, faults: this.#faults } = await loadShelf());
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

  async #receive([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    await this.#attempt(t("Scenarios.refused", { name: file.name }), async () => {
      if (others.length > 0) throw new Problem("oneAtATime");
      if (!(await looksLikeZip(file))) return openMapImport(file);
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
    await this.#attempt(t("Welcome.failed", { name: listing.adventure.name }), async () => {
      this.#report({ label: t("Welcome.starting"), done: 0, total: 1 });
      await startScenario(listing, dataset.how as Start);
      await this.#finish();
    });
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

  static async #onShare(this: Welcome): Promise<void> {
    const { Share } = await import("../share/window.ts");
    await Share.open();
  }

  static async #onDismiss(this: Welcome): Promise<void> {
    await this.#finish();
  }
}
