// "Previously on": offered to the GM as a sequel opens, and when a night is taken up again on another day.
import { type Schema, text } from "../../foundry/fields.ts";
import { paragraph } from "../../foundry/html.ts";
import { andText, plural, t } from "../../foundry/i18n.ts";
import { draftOf } from "../../night/commands.ts";
import { stingerOf } from "../../night/credits.ts";
import { currentGame, currentNight, filmTitle, type NightActor, readLog } from "../../night/current.ts";
import { creditsSoFar } from "../../night/films.ts";
import type { DockAddition, Feature, Viewer } from "../../night/game.ts";
import { screenplayOf, scriptText } from "../../night/screenplay.ts";
import { filmOf, hasEnded, hasPlay, latestFilm } from "../../night/story.ts";
import { standingSteps } from "../../referee/steps.ts";
import type { Role } from "../../rules/shared/cast.ts";
import { MAX_NARRATION } from "../../rules/shared/commands.ts";
import { laterCredits } from "../../rules/shared/credits.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { plainButton } from "../../ui/buttons.ts";
import { CardModel, type CardView, showCard } from "../../ui/cards.ts";
import { ask } from "../../ui/prompt.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    recap: { type: "editRecap" };
  }
}

/** Longer than any break in one evening. */
const ANOTHER_DAY_MS = 12 * 60 * 60 * 1000;

export class RecapCard extends CardModel<{ text: string }> {
  static override defineSchema(): Schema<{ text: string }> {
    return { text: text() };
  }

  view(): CardView & { text: string } {
    return { palette: currentGame().palettes.gm, live: false, text: this.stored.text };
  }
}

function namesOf(people: { name: string }[]): { names: string } {
  return { names: andText(people.map(({ name }) => name)) };
}

function deaths({ fallen, menace }: Credits): string[] {
  const last = fallen.findLast(({ lastWords }) => lastWords);
  return [
    menace.name && t("Recap.menace", { name: menace.name }),
    fallen.length > 0 ? plural("Recap.fallen", fallen.length, namesOf(fallen)) : "",
    last ? t("Recap.lastWords", { name: last.name, words: last.lastWords }) : "",
  ];
}

function lastFilm(credits: Credits): string[] {
  const { survivors, stoppedBy, verdict } = credits;
  return [
    t("Recap.film", { title: filmTitle(credits) }),
    ...deaths(credits),
    survivors.length > 0
      ? plural("Recap.survivors", survivors.length, namesOf(survivors))
      : t("Ending.told.nobody"),
    stoppedBy && t("Series.stoppedBy", { how: stoppedBy }),
    verdict === "beginning" ? stingerOf(credits) : "",
  ];
}

function thisFilm(night: NightActor): string[] {
  const [credits, script] = [creditsSoFar(night), screenplayOf(filmOf(night), false)];
  const { survivors } = credits;
  return [
    t("Recap.film", { title: filmTitle(credits) }),
    ...deaths(credits),
    survivors.length > 0 ? plural("Recap.alive", survivors.length, namesOf(survivors)) : "",
    ...script
      .filter(({ kind }) => kind !== "act")
      .slice(-2)
      .map(scriptText),
  ];
}

/** Which film there is to recall, if any. */
function recalled(night: NightActor): "last" | "this" | undefined {
  const [first, ...later] = standingSteps(latestFilm(readLog()));
  const events = later.flatMap((step) => step.events.slice(0, 1));
  if (
    first?.events[0]?.type === "sequel" &&
    events.every((event) => event.type === "note" && event.note !== "noRecap")
  )
    return "last";
  const { playedAt } = night.system;
  return playedAt > 0 &&
    Date.now() - playedAt > ANOTHER_DAY_MS &&
    !hasEnded() &&
    hasPlay(latestFilm(readLog()))
    ? "this"
    : undefined;
}

function draftRecap(): string {
  const night = currentNight();
  if (!night) return "";
  const begun = latestFilm(readLog())[0]?.events[0];
  const lines =
    recalled(night) === "last" && begun?.type === "sequel"
      ? lastFilm({ ...laterCredits(), ...begun.credits })
      : thisFilm(night);
  return lines.filter(Boolean).join("\n").slice(0, MAX_NARRATION);
}

export function askForRecap(): Promise<void> {
  return ask({
    key: "recap",
    palette: currentGame().palettes.gm,
    title: t("Recap.title"),
    intro: t("Recap.intro"),
    text: { field: "text", label: t("Recap.label"), limit: MAX_NARRATION, value: draftRecap() },
    confirm: t("Recap.play"),
    draft: draftOf({ type: "recap" }),
  });
}

export function recapOnDock(viewer: Viewer, role: Role | undefined): Partial<DockAddition> {
  const night = currentNight();
  if (!viewer.sender.isGM || role || !night || !recalled(night)) return {};
  const buttons = [
    viewer.button(
      { name: "playRecap", label: t("Recap.play"), icon: "night", primary: true },
      { type: "recap", text: draftRecap() },
    ),
    plainButton({ name: "editRecap", label: t("Recap.edit"), icon: "edit" }, { type: "editRecap" }),
    viewer.button({ name: "skipRecap", label: t("Recap.skip") }, { type: "recap" }),
  ];
  return { waiting: [{ title: t("Recap.title"), text: "", buttons }] };
}

export const RECAP_EVENTS: NonNullable<Feature["events"]> = {
  recap: {
    describe: () => t("Recap.title"),
    quote: (event) => event.text,
    moment: (event) => ({
      kind: "recap",
      kicker: "",
      title: t("Recap.title"),
      words: "",
      img: "",
      paragraphs: event.text.split(/\n+/),
      sounds: [],
    }),
    show: ({ type, ...system }, { id, undoes }) =>
      showCard(undoes !== null, {
        _id: undoes ?? id,
        type,
        system,
        speaker: { alias: t("TheGM") },
        content: paragraph(system.text),
      }),
  },
  noRecap: { isKnown: () => game.user.isGM },
};
