// "Previously on": offered to the GM as a sequel opens, and when a night is taken up again on another day.
import { type Schema, text } from "../../foundry/fields.ts";
import { paragraph } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { draftOf } from "../../night/commands.ts";
import { currentGame, currentNight, type NightActor, readLog } from "../../night/current.ts";
import { creditsSoFar } from "../../night/films.ts";
import type { DockAddition, Feature, Viewer } from "../../night/game.ts";
import { filmOf, hasEnded, hasPlay, latestFilm } from "../../night/story.ts";
import { standingSteps } from "../../referee/steps.ts";
import type { Role } from "../../rules/shared/cast.ts";
import { MAX_NARRATION, MAX_RECAP_DRAFT } from "../../rules/shared/commands.ts";
import { laterCredits } from "../../rules/shared/credits.ts";
import { plainButton } from "../../ui/buttons.ts";
import { CardModel, type CardView, showCard } from "../../ui/cards.ts";
import { ask } from "../../ui/prompt.ts";
import { type Draft, draftFrom, draftText, recapText } from "./recap-draft.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    recap: { type: "editRecap" };
  }
}

/** Longer than any break in one evening. */
const ANOTHER_DAY_MS = 12 * 60 * 60 * 1000;

interface Recap {
  text: string;
  draft: string;
}

export class RecapCard extends CardModel<Recap> {
  static override defineSchema(): Schema<Recap> {
    return { text: text(), draft: text() };
  }

  view(): CardView & { text: string } {
    return { palette: currentGame().palettes.gm, live: false, text: recapText(this.stored) };
  }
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

function draftRecap(night: NightActor): Draft {
  const begun = latestFilm(readLog())[0]?.events[0];
  return recalled(night) === "last" && begun?.type === "sequel"
    ? draftFrom({ ...laterCredits(), ...begun.credits })
    : draftFrom(creditsSoFar(night), filmOf(night).at(-1)?.id ?? "");
}

/** `text` is in this GM's language, for whatever cannot read the draft. */
function draftedRecap(): Recap {
  const night = currentNight();
  if (!night) return { text: "", draft: "" };
  const draft = draftRecap(night);
  const json = JSON.stringify(draft);
  return { text: draftText(draft).slice(0, MAX_NARRATION), draft: json.length > MAX_RECAP_DRAFT ? "" : json };
}

export function askForRecap(): Promise<void> {
  return ask({
    key: "recap",
    palette: currentGame().palettes.gm,
    title: t("Recap.title"),
    intro: t("Recap.intro"),
    text: { field: "text", label: t("Recap.label"), limit: MAX_NARRATION, value: draftedRecap().text },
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
      { type: "recap", ...draftedRecap() },
    ),
    plainButton({ name: "editRecap", label: t("Recap.edit"), icon: "edit" }, { type: "editRecap" }),
    viewer.button({ name: "skipRecap", label: t("Recap.skip") }, { type: "recap" }),
  ];
  return { waiting: [{ title: t("Recap.title"), text: "", buttons }] };
}

export const RECAP_EVENTS: NonNullable<Feature["events"]> = {
  recap: {
    describe: () => t("Recap.title"),
    quote: recapText,
    moment: (event) => ({
      kind: "recap",
      kicker: "",
      title: t("Recap.title"),
      words: "",
      img: "",
      paragraphs: recapText(event).split(/\n+/),
      sounds: [],
    }),
    show: ({ type, ...system }, { id, undoes }) =>
      showCard(undoes !== null, {
        _id: undoes ?? id,
        type,
        system,
        speaker: "TheGM",
        content: paragraph(system.text),
      }),
  },
  noRecap: { isKnown: () => game.user.isGM },
};
