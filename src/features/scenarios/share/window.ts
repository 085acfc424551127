import { MEGABYTE } from "../../../content/files/limits.ts";
import type { Cover } from "../../../content/scenario/compose.ts";
import type { Gathered } from "../../../content/scenario/gather.ts";
import type { SharedKind } from "../../../content/scenario/scenario.ts";
import { download, escapeHTML, paragraph } from "../../../foundry/html.ts";
import { fullKey, listText, plural, sentences, t } from "../../../foundry/i18n.ts";
import { nightsInPlay } from "../../../night/current.ts";
import { allGames } from "../../../night/registry.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../../ui/windows.ts";
import { contentsText, failure, type Progress, type StatusView } from "../words.ts";
import { type Exported, exportScenario, whyNotShare } from "./export.ts";
import { likeliestGame } from "./game.ts";
import { knownScenarios, type Prequel, rememberShared } from "./prequels.ts";
import type { Preset } from "./preset.ts";
import { shareable, worldGatherer } from "./shareable.ts";

/** Items come along only when something links to them. */
const PICKED_KINDS: SharedKind[] = ["scenes", "actors", "journal", "tables", "playlists"];

interface Receipt {
  title: string;
  contents: string;
  next: string;
  omitted: string[];
}

interface Opener {
  id: string;
  name: string;
  chosen: boolean;
}

interface ShareParts {
  share: {
    preset: Preset | undefined;
    shelves: { label: string; documents: { id: string; name: string; picked: boolean }[] }[];
  };
  opening: { selects: { kind: string; label: string; options: Opener[] }[]; linked: string };
  status: StatusView;
  receipt: { receipt: Receipt | null };
  send: { why: string | null };
}

let shown: Share | undefined;

function shelves(preset: Preset | undefined): ShareParts["share"]["shelves"] {
  return PICKED_KINDS.map((kind) => ({
    label: t(`Scenarios.Kind.${kind}`),
    documents: shareable(kind)
      .map(({ id, name }) => ({ id, name, picked: preset?.picked.includes(id) ?? false }))
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang)),
  }));
}

function paragraphs(text: string): string {
  const blocks = text.split(/\n\s*\n/).filter((block) => block.trim());
  return blocks.map((block) => paragraph(block.trim())).join("");
}

function receiptOf({ file, media, omitted }: Exported, { entries, loose }: Gathered): Receipt {
  const size = Math.max(file.size / MEGABYTE, 0.1).toLocaleString(game.i18n.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return {
    title: t("Scenarios.Share.done", { name: file.name, size }),
    contents: `${contentsText(entries)} · ${plural("Scenarios.Count.media", media)}`,
    next: sentences(t("Scenarios.Share.next"), t("Scenarios.Share.needs", { version: game.version })),
    omitted: [
      ...omitted.map(({ path, why }) => t(`Scenarios.Share.Omitted.${why}`, { what: path })),
      ...loose.map((what) => t("Scenarios.Share.Omitted.link", { what })),
    ],
  };
}

/** Picks what to share, and downloads it as a module. */
export class Share extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-share",
    tag: "form",
    classes: ["sth-share"],
    position: { width: 820, height: "auto", top: 50 },
    window: { title: fullKey("Scenarios.Share.title") },
    form: { handler: Share.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = partsIn("scenarios", ["share", "opening", "status", "receipt", "send"]);

  /** Read once, since redrawing the form would lose what has been typed and ticked. */
  readonly #form: ShareParts["share"];
  #answers = new FormData();
  #gatherer = worldGatherer();
  /** Until the GM chooses one, the game follows what is ticked. */
  #chosenGame: string | undefined;
  #gathered: Gathered = { entries: [], loose: [] };
  #progress: Progress | null = null;
  #error: StatusView["error"] = null;
  #receipt: Receipt | null = null;

  /** The scenarios that this one could be a sequel to. */
  #prequels: Prequel[] = [];

  constructor(preset?: Preset) {
    super();
    this.#form = { preset, shelves: shelves(preset) };
  }

  static async open(preset?: Preset): Promise<void> {
    const prequels = await knownScenarios();
    shown ??= new Share(preset);
    shown.#prequels = prequels;
    await shown.render({ force: true });
  }

  #text(field: string): string {
    const value = this.#answers.get(field);
    return typeof value === "string" ? value.trim() : "";
  }

  get #picked(): string[] {
    return this.#answers.getAll("picked") as string[];
  }

  get #game(): string {
    return this.#chosenGame ?? likeliestGame(this.#gathered.entries).id;
  }

  #games(): Opener[] {
    const chosen = this.#game;
    return allGames().map(({ id }) => ({ id, name: t(`Game.${id}.name`), chosen: id === chosen }));
  }

  /** The gathered documents of a kind, with the GM's choice, or else the first, as the one to open. */
  #openers(kind: SharedKind): Opener[] {
    const sources = this.#gathered.entries.flatMap((entry) => (entry.kind === kind ? [entry.source] : []));
    const chosen = sources.find(({ _id }) => _id === this.#text(kind)) ?? sources[0];
    return sources.map((source) => ({ id: source._id, name: source.name, chosen: source === chosen }));
  }

  #cover(): Cover {
    const opener = (kind: SharedKind): string | undefined =>
      this.#openers(kind).find(({ chosen }) => chosen)?.id;
    return {
      name: this.#text("scenarioName"),
      caption: escapeHTML(this.#text("caption")),
      description: paragraphs(this.#text("description")),
      scene: opener("scenes") ?? "",
      journal: opener("journal") ?? null,
      game: this.#game,
      follows: this.#text("follows"),
      poster: nightsInPlay().find(
        ({ system }) => system.poster && system.imported.includes(opener("scenes") ?? ""),
      )?.system.poster,
    };
  }

  protected view(): WindowView<ShareParts> {
    const picked = new Set(this.#picked);
    const linked = this.#gathered.entries.filter(({ source }) => !picked.has(source._id));
    const problem = whyNotShare(this.#text("scenarioName"), this.#gathered);
    const follows = [{ id: "", name: t("Outline.none") }, ...this.#prequels].map((each) => ({
      ...each,
      chosen: each.id === this.#text("follows"),
    }));
    const choices = {
      game: this.#games(),
      scenes: this.#openers("scenes"),
      journal: this.#openers("journal"),
      follows,
    };
    const selects = (["game", "scenes", "journal", "follows"] as const)
      .map((kind) => ({ kind, label: t(`Scenarios.Share.Opens.${kind}`), options: choices[kind] }))
      .filter(({ options }) => options.length > 1);
    return {
      palette: "paper",
      parts: {
        share: this.#form,
        opening: { selects, linked: listText(linked.map(({ source }) => source.name)) },
        status: { progress: this.#progress, error: this.#error },
        receipt: { receipt: this.#receipt },
        send: { why: problem && failure(problem).message },
      },
    };
  }

  #read(): void {
    this.#answers = new FormData(this.element as HTMLFormElement);
    this.refresh();
  }

  #gather(): void {
    this.#read();
    this.#gathered = this.#gatherer(this.#picked);
    this.#error = this.#receipt = null;
    this.refresh();
  }

  protected override listen(): void {
    this.#gather();
    this.element.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "game") this.#chosenGame = value;
      if (name === "picked") this.#gather();
      else this.#read();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    shown = undefined;
  }

  #report(progress: Progress | null): void {
    this.#progress = progress;
    this.refresh();
  }

  static async #onSubmit(this: Share): Promise<void> {
    if (this.#progress) return;
    // Afresh: the world may have changed since each document was ticked.
    this.#gatherer = worldGatherer();
    this.#gather();
    const [cover, gathered] = [this.#cover(), this.#gathered];
    if (whyNotShare(cover.name, gathered)) return;
    try {
      this.#report({ label: t("Scenarios.Share.packing"), done: 0, total: 1 });
      const exported = await exportScenario(cover, gathered, this.#report.bind(this));
      download(exported.file, exported.file.name);
      await rememberShared({ id: exported.id, name: cover.name });
      this.#receipt = receiptOf(exported, gathered);
    } catch (error) {
      this.#error = { title: t("Scenarios.Share.failed"), text: failure(error).message };
    }
    this.#report(null);
  }
}
