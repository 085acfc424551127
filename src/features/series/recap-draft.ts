// What a recap says, as facts, so that each reader is told them in their own language.
import * as v from "valibot";
import { andText, plural, t } from "../../foundry/i18n.ts";
import { stingerOf } from "../../night/credits.ts";
import { currentNight, filmTitle } from "../../night/current.ts";
import { screenplayOf, scriptText } from "../../night/screenplay.ts";
import { filmOf } from "../../night/story.ts";
import type { Credits } from "../../rules/shared/film.ts";

const Names = v.array(v.string());

const Draft = v.object({
  title: v.string(),
  part: v.number(),
  titledPart: v.number(),
  menace: v.string(),
  fallen: Names,
  last: v.optional(v.object({ name: v.string(), words: v.string() })),
  survivors: Names,
  /** For a film that is over. A stinger is blank for the usual one. */
  ended: v.optional(v.object({ stoppedBy: v.string(), stinger: v.optional(v.string()) })),
  /** For a film that goes on: the id of its latest step. */
  upTo: v.optional(v.string()),
});

export type Draft = v.InferOutput<typeof Draft>;

/** Without `upTo`, the film is over. */
export function draftFrom(credits: Credits, upTo?: string): Draft {
  const { title, part, titledPart, menace, fallen, survivors, stoppedBy, verdict, stinger } = credits;
  const last = fallen.findLast(({ lastWords }) => lastWords);
  return {
    title,
    part,
    titledPart,
    menace: menace.name,
    fallen: fallen.map(({ name }) => name),
    last: last && { name: last.name, words: last.lastWords },
    survivors: survivors.map(({ name }) => name),
    ...(upTo !== undefined
      ? { upTo }
      : { ended: { stoppedBy, stinger: verdict === "beginning" ? stinger : undefined } }),
  };
}

/** The last two things that happened. They are gone once that film is no longer being played. */
function latestLines(upTo: string | undefined): string[] {
  const night = currentNight();
  const film = night ? filmOf(night) : [];
  return screenplayOf(film.slice(0, film.findIndex(({ id }) => id === upTo) + 1), false)
    .filter(({ kind }) => kind !== "act")
    .slice(-2)
    .map(scriptText);
}

export function draftText(draft: Draft): string {
  const { menace, fallen, last, survivors, ended, upTo } = draft;
  const named = (key: "fallen" | "survivors" | "alive", names: string[]): string =>
    names.length > 0 ? plural(`Recap.${key}`, names.length, { names: andText(names) }) : "";
  const ending = ended
    ? [
        named("survivors", survivors) || t("Ending.told.nobody"),
        ended.stoppedBy && t("Series.stoppedBy", { how: ended.stoppedBy }),
        ended.stinger !== undefined && stingerOf({ stinger: ended.stinger }),
      ]
    : [named("alive", survivors), ...latestLines(upTo)];
  return [
    t("Recap.film", { title: filmTitle(draft) }),
    menace && t("Recap.menace", { name: menace }),
    named("fallen", fallen),
    last && t("Recap.lastWords", last),
    ...ending,
  ]
    .filter(Boolean)
    .join("\n");
}

/** A recap that the GM has edited has no draft, and is read in their words. */
export function recapText({ text, draft = "" }: { text: string; draft?: string }): string {
  try {
    return draftText(v.parse(Draft, JSON.parse(draft)));
  } catch {
    return text;
  }
}
