import { GAMES } from "../../../content/studio/index.ts";
import { fullKey, t, warn } from "../../../foundry/i18n.ts";
import { gameNamed } from "../../../night/registry.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { perform } from "../../../ui/actions.ts";
import { type Button, labelled, plainButton } from "../../../ui/buttons.ts";
import { type FieldView, selectField, withValues } from "../../../ui/fields.ts";
import { partsIn, template } from "../../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../../ui/windows.ts";
import { shippedActors } from "../documents.ts";
import { askAboutCast } from "../shelf/cast-question.ts";
import { loadShelf, shelvedKey } from "../shelf/listings.ts";
import { failure, type Progress, type StatusView } from "../words.ts";
import { shelveSequel } from "./follow-on.ts";
import { createFilm, type Watch } from "./make.ts";
import { ownFilm, startOwnFilm } from "./own-film.ts";
import { IMPORTED, type Library, type Mode, Slate } from "./slate.ts";
import { fetchStudio } from "./stock.ts";
import { type SlateViews, slateViews } from "./views.ts";

interface StudioParts extends SlateViews {
  top: { modes: Button[]; intro: string; seed: string; fields: FieldView[]; rolls: boolean };
  status: StatusView;
  footer: { busy: boolean; pitch: Button | false };
}

const MAX_SEED = 200;

let shown: StudioWindow | undefined;

async function fetchLibrary(): Promise<Library> {
  const [{ listings }, actors] = await Promise.all([loadShelf(), shippedActors()]);
  const bundled = listings.filter(({ document }) => document?.pack?.startsWith(`${SYSTEM_ID}.`));
  return { maps: bundled.flatMap(({ adventure }) => adventure.scenes ?? []), actors };
}

/** Shows a film before it exists, rolls any part of it again, and makes it. */
export class StudioWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-studio",
    classes: ["sth-studio"],
    position: { width: 980, height: "auto", top: 40 },
    window: { title: fullKey("Studio.title") },
    actions: { roll: StudioWindow.#onRoll, create: StudioWindow.#onCreate, stop: StudioWindow.#onStop },
  };

  static override PARTS = {
    ...partsIn("studio", ["top", "poster"]),
    place: { template: template("studio/set") },
    horror: { template: template("studio/set") },
    ...partsIn("studio", ["story", "cast"]),
    ...partsIn("scenarios", ["status"]),
    ...partsIn("studio", ["footer"]),
  };

  /** One for each mode, so that looking at another loses nothing. */
  readonly #slates = new Map<Mode, Slate>();
  #making: AbortController | undefined;
  #status: StatusView = { progress: null, error: null };

  constructor(private slate: Slate) {
    super();
  }

  static async open(mode: Mode): Promise<void> {
    try {
      const [studio, library] = await Promise.all([
        fetchStudio(),
        mode === "own" ? fetchLibrary() : { maps: [], actors: [] },
      ]);
      const slate =
        (shown && mode !== "sequel" && shown.#slates.get(mode)) || new Slate(mode, studio, library);
      shown ??= new StudioWindow(slate);
      if (!shown.#making) shown.#slates.set(mode, (shown.slate = slate));
    } catch (error) {
      warn(failure(error).message);
    }
    await shown?.render({ force: true });
  }

  #top(): StudioParts["top"] {
    const { mode, values } = this.slate;
    const tab = (each: Mode & ("film" | "own")): Button =>
      plainButton(
        { name: `mode-${each}`, label: t(`Studio.mode.${each}`), pressed: String(each === mode) },
        { type: "openStudio", mode: each },
      );
    const games = GAMES.map((id) => ({ value: id, label: t(`Game.${id}.name`) }));
    const seed = { kind: "line", name: "seed", label: t("Studio.seed"), limit: MAX_SEED } as const;
    return {
      modes: mode === "sequel" ? [] : [tab("film"), tab("own")],
      intro: t("Studio.follows", { title: this.slate.recipe.sequel?.title ?? "" }),
      seed: values.seed,
      fields: [
        ...(mode === "sequel" ? [] : [selectField("game", t("Game.which"), games)]),
        ...(mode === "own" ? [] : [seed]),
      ],
      rolls: mode !== "own",
    };
  }

  protected view(): WindowView<StudioParts> {
    const { mode, values } = this.slate;
    const pitch = mode !== "sequel" && plainButton(labelled("pitch"), { type: "pitch" });
    return {
      palette: gameNamed(values.game).palettes.gm,
      parts: {
        top: this.#top(),
        ...slateViews(this.slate),
        status: this.#status,
        footer: { busy: Boolean(this.#making), pitch },
      },
    };
  }

  protected override complete(part: string, view: { fields?: FieldView[] }): Promise<unknown> {
    const { values } = this.slate;
    return Promise.resolve({ ...view, part, values, fields: withValues(view.fields ?? [], values) });
  }

  protected override listen(): void {
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (this.#making) return;
      this.slate.set(name, value);
      this.refresh();
    });
  }

  /** What is being painted cannot be changed, so its fields must not seem to change it. */
  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    for (const field of this.element.querySelectorAll<HTMLInputElement>("input, select"))
      field.disabled = Boolean(this.#making);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#making?.abort();
    if (shown === this) shown = undefined;
  }

  #report(status: Partial<StatusView>): void {
    this.#status = { progress: null, error: null, ...status };
    this.refresh();
  }

  /** Gives what is to be done once this window has closed. */
  async #make(watch: Watch): Promise<() => Promise<unknown>> {
    const { mode, recipe, returning, borrowed, values } = this.slate;
    if (mode === "sequel") {
      const next = shelvedKey(await shelveSequel(recipe, returning, watch));
      return () => perform({ type: "openSequel", next });
    }
    if (mode === "film") {
      const { key } = await createFilm(recipe, watch);
      return () => perform({ type: "openShelf", listing: key });
    }
    const listing = await ownFilm(
      { ...recipe, title: values.title.trim() || t("Studio.untitled") },
      borrowed,
      watch,
    );
    return () =>
      askAboutCast(listing, "keep", (keepsCast) =>
        startOwnFilm(listing, keepsCast, values.place === IMPORTED),
      );
  }

  static #onRoll(this: StudioWindow, _event: Event, { dataset }: HTMLElement): void {
    if (this.#making) return;
    this.slate.roll(dataset.part ?? "");
    this.refresh();
  }

  static #onStop(this: StudioWindow, event: MouseEvent): void {
    // A double click on Create must not land here.
    if (event.detail < 2) this.#making?.abort();
  }

  static async #onCreate(this: StudioWindow): Promise<void> {
    if (this.#making) return;
    const { signal } = (this.#making = new AbortController());
    const onProgress = (progress: Progress): void => {
      this.#report({ progress });
    };
    onProgress({ label: t("Studio.writing"), done: 0, total: 1 });
    try {
      const goOn = await this.#make({ onProgress, signal });
      await this.close();
      await goOn();
    } catch (error) {
      this.#making = undefined;
      if (!this.rendered && error !== signal.reason) warn(failure(error).message);
      this.#report(
        error === signal.reason ? {} : { error: { title: t("Studio.failed"), text: failure(error).message } },
      );
    }
  }
}
