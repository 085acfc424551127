import type { AdventureData } from "../../../content/scenario/scenario.ts";
import { explain, fullKey, t, warn } from "../../../foundry/i18n.ts";
import { inBackground } from "../../../foundry/system.ts";
import { warned } from "../../../night/credits.ts";
import { currentGame, currentNight, filmTitle, type NightActor } from "../../../night/current.ts";
import type { Command } from "../../../night/game.ts";
import { currentViewer } from "../../../night/viewer.ts";
import { MAX_EPILOGUE, MAX_NAME } from "../../../rules/shared/commands.ts";
import { type Button, plainButton } from "../../../ui/buttons.ts";
import { byLabel, type FieldView, readField, selectField, withValues } from "../../../ui/fields.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveApplication, openSheet, type WindowView } from "../../../ui/windows.ts";
import { announceScenario } from "../open.ts";
import { type Listing, loadShelf } from "../shelf/listings.ts";
import { gameOfScenario, isNextPart, sequelsFirst } from "../shelf/starter.ts";
import { failure, type StatusView } from "../words.ts";
import { beginSequel, type Plan } from "./begin.ts";
import {
  deletedSurvivors,
  likeliestStop,
  type NextView,
  nextViews,
  otherMenaces,
  SAME_PLACE,
  type SurvivorView,
  survivorViews,
} from "./choices.ts";

interface SequelParts {
  top: { intro: string; next: string; limit: number };
  next: { tapes: NextView[]; studio: Button };
  cast: {
    survivors: SurvivorView[];
    deleted: string[];
    kept: { name: string; label: string; note: string }[];
  };
  menace: { legend: string; fields: FieldView[] };
  status: StatusView;
  footer: { confirm: string; why: string | null };
}

/** The values of the `menace` field, besides another actor's UUID. */
const [RETURNS, OWN] = ["returns", "own"];

let shown: SequelWindow | undefined;

/** Next week's film, in one dialog. */
export class SequelWindow extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sth-sequel"],
    position: { width: 860, height: "auto" },
    window: { title: fullKey("Button.sequel") },
    form: { handler: SequelWindow.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = {
    ...partsIn("sequel", ["top", "next", "cast", "menace"]),
    ...partsIn("scenarios", ["status"]),
    ...partsIn("prompt", ["footer"]),
  };

  readonly #values = {
    next: SAME_PLACE,
    title: "",
    menace: RETURNS,
    stoppedBy: "",
    newMove: "",
    scars: true,
    seasoned: false,
  };
  readonly #leftOut = new Set<string>();
  /** Until the GM writes a title, it follows what comes next. */
  #isTitled = false;
  #status: StatusView = { progress: null, error: null };

  constructor(
    private readonly night: NightActor,
    private readonly film: string,
    private listings: Listing[],
    private readonly newcomers: Actor[],
  ) {
    super();
    this.#values.stoppedBy = likeliestStop(night);
  }

  /** `next` is the key of a listing to start from. */
  static async open(next?: string): Promise<void> {
    const [{ listings }, newcomers] = await Promise.all([loadShelf(), otherMenaces()]);
    const night = currentNight();
    if (!night) return;
    const { film } = night.system;
    if (shown?.film !== film) await shown?.close();
    const isNew = !shown;
    shown ??= new SequelWindow(night, film, [], newcomers);
    shown.listings = sequelsFirst(listings);
    const written = isNew ? shown.listings.find(({ adventure }) => isNextPart(adventure))?.key : undefined;
    if (isNew || next) shown.#choose(next ?? written ?? SAME_PLACE);
    await shown.render({ force: true });
  }

  /** What the GM has settled so far, if the dialog is open. */
  static settled(): Command<"sequel"> | undefined {
    return shown && shown.#command();
  }

  get #next(): AdventureData | undefined {
    return this.listings.find(({ key }) => key === this.#values.next)?.adventure;
  }

  #usualTitle(): string {
    const { title, part, titledPart } = this.night.system;
    return this.#next?.name.slice(0, MAX_NAME) ?? filmTitle({ title, part: part + 1, titledPart });
  }

  #choose(key: string): void {
    this.#values.next = key;
    const next = this.#next;
    const returns = !next || isNextPart(next) || this.night.system.verdict === "beginning";
    this.#values.menace = returns ? RETURNS : OWN;
    if (!this.#isTitled) this.#values.title = this.#usualTitle();
  }

  #plan(): Plan {
    const { menace } = this.#values;
    return {
      next: this.#next,
      returns: menace === RETURNS,
      newcomer: this.newcomers.find(({ uuid }) => uuid === menace),
    };
  }

  #command(): Command<"sequel"> {
    const { title, stoppedBy, newMove, scars, seasoned, menace } = this.#values;
    return {
      type: "sequel",
      film: this.film,
      // Left as it is, it goes on being numbered.
      title: !this.#next && title === this.#usualTitle() ? "" : title || this.#next?.name.slice(0, MAX_NAME),
      returning: survivorViews(this.night).flatMap(({ id }) => (this.#leftOut.has(id) ? [] : id)),
      stoppedBy,
      newMove: menace === RETURNS ? newMove : "",
      scars,
      seasoned,
    };
  }

  #whyNot(): string | null {
    const next = this.#next;
    const [played, written] = [currentGame(), next && gameOfScenario(next)];
    if (next && written && written !== played)
      return t("Sequel.otherGame", {
        name: next.name,
        written: t(`Game.${written.id}.name`),
        played: t(`Game.${played.id}.name`),
      });
    const refused = currentViewer().whyNot(this.#command());
    return refused && explain(refused);
  }

  #menaceFields(menace: Actor): FieldView[] {
    const others = this.#next
      ? [{ value: OWN, label: t("Sequel.ownMenace") }]
      : byLabel(
          this.newcomers.map(({ uuid, name }) => ({ value: uuid, label: t("Sequel.newMenace", { name }) })),
        );
    const teaches = this.#values.menace === RETURNS && currentGame().sequelOptions.includes("newMove");
    return [
      selectField("menace", t("Sequel.whichMenace"), [
        { value: RETURNS, label: t("Sequel.returns", { name: menace.name }) },
        ...others,
      ]),
      {
        kind: "line",
        name: "stoppedBy",
        label: t("Sequel.stoppedBy"),
        hint: t("Sequel.stoppedByHint"),
        limit: MAX_EPILOGUE,
      },
      ...(teaches
        ? [
            {
              kind: "line" as const,
              name: "newMove",
              label: t("Sequel.newMove"),
              hint: t("Sequel.newMoveHint"),
              limit: MAX_NAME,
            },
          ]
        : []),
    ];
  }

  protected view(): WindowView<SequelParts> {
    const [played, { night }] = [currentGame(), this];
    const [menace, survivors] = [played.horror(), survivorViews(night)];
    const { intro, confirm } = warned({
      intro: t("Sequel.intro", { title: filmTitle(night.system) }),
      confirm: t("Sequel.confirm"),
    });
    const kept = played.sequelOptions.flatMap((name) =>
      name === "newMove" || survivors.length === 0
        ? []
        : { name, label: t(`Sequel.${name}.label`), note: t(`Sequel.${name}.note`) },
    );
    return {
      palette: played.palettes.gm,
      parts: {
        top: { intro, next: this.#values.next, limit: MAX_NAME },
        next: {
          tapes: nextViews(night, this.listings),
          studio: plainButton(
            { name: "studio", label: t("Studio.mode.film") },
            { type: "openStudio", mode: "sequel" },
          ),
        },
        cast: { survivors, deleted: deletedSurvivors(night), kept },
        menace: menace
          ? { legend: t(`Sequel.menace.${played.id}`), fields: this.#menaceFields(menace) }
          : null,
        status: this.#status,
        footer: { confirm, why: this.#status.progress ? null : this.#whyNot() },
      },
    };
  }

  /** Values are no part of a view, or each letter would redraw the field. */
  protected override complete(
    _part: string,
    view: Partial<SequelParts["cast"] & SequelParts["menace"]>,
  ): Promise<unknown> {
    const values = this.#values;
    return Promise.resolve({
      ...view,
      values,
      fields: withValues(view.fields ?? [], values),
      kept: view.kept?.map((each) => ({ ...each, value: Reflect.get(values, each.name) as unknown })),
      survivors: view.survivors?.map((each) => ({ ...each, returns: !this.#leftOut.has(each.id) })),
    });
  }

  protected override listen(): void {
    this.element.addEventListener("input", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "next") this.#choose(value);
      else if (name !== "returning") Object.assign(this.#values, { [name]: readField(target as Element) });
      else if (checked) this.#leftOut.delete(value);
      else this.#leftOut.add(value);
      this.#isTitled ||= name === "title";
      this.refresh();
    });
  }

  /** Another GM may begin the sequel, or take up another night. */
  override refresh(): void {
    if (currentNight()?.system.film !== this.film && !this.#status.progress) inBackground(this.close());
    else super.refresh();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (shown === this) shown = undefined;
  }

  #report(status: Partial<StatusView>): void {
    this.#status = { progress: null, error: null, ...status };
    this.refresh();
  }

  static async #onSubmit(this: SequelWindow): Promise<void> {
    if (this.#status.progress || this.#whyNot()) return;
    const [plan, command, title] = [this.#plan(), this.#command(), t("Sequel.failed")];
    this.#report({ progress: { label: t("Welcome.starting"), done: 0, total: 1 } });
    try {
      const outcome = await beginSequel(this.night, command, plan);
      if (outcome.ok) await this.#finish(plan, outcome.id);
      else this.#report({ error: { title, text: explain(outcome) } });
    } catch (error) {
      if (this.rendered) this.#report({ error: { title, text: failure(error).message } });
      else warn(failure(error).message);
    }
  }

  async #finish({ next }: Plan, step: string): Promise<void> {
    await Promise.all([this.close(), foundry.applications.instances.get("scream-welcome")?.close()]);
    const { scene, journal } = this.night.system;
    if (next) {
      announceScenario(this.night, game.scenes.get(scene), false);
      await openSheet(game.journal.get(journal));
    }
    await openSheet(currentGame().horror()?.items.get(step));
  }
}
