import { portraitOf } from "../foundry/documents.ts";
import { andText, plural, sentences, t } from "../foundry/i18n.ts";
import type { Credits } from "../rules/shared/film.ts";
import { soundFile } from "../rules/shared/sounds.ts";
import { currentGame, filmTitle } from "./current.ts";
import type { Moment } from "./moments.ts";
import { allGames } from "./registry.ts";
import { currentViewer } from "./viewer.ts";

export interface Billing {
  name: string;
  img: string;
  fate: string;
  lastWords: string;
  /** Who played them, and what became of a survivor. */
  player?: string;
  epilogue?: string;
}

export interface CreditsView {
  title: string;
  fallen: Billing[];
  survivors: Billing[];
  survivorsTitle: string;
  bodyCount: string;
  fool: string | null;
  verdict: string;
}

/** Credits do not say which game they are from, so each is asked. */
export function causeOfDeath(cause: string): string {
  return (
    allGames()
      .map((each) => each.describeDeath?.(cause))
      .find(Boolean) ?? t("Fate.cause", { cause })
  );
}

export function creditsView(credits: Credits): CreditsView {
  const { fallen, survivors, fools, follies, cast, epilogues, verdict } = credits;
  const playerLine = (id: string): string => {
    const member = cast.find(({ actor }) => actor === id);
    if (!member) return "";
    return member.player ? t("Credits.playedBy", { name: member.player }) : t("Credits.playedByGM");
  };
  return {
    title: filmTitle(credits),
    fallen: fallen.map(({ actor, name, cause, lastWords }) => ({
      name,
      img: portraitOf(actor),
      fate: cause ? causeOfDeath(cause) : t("Credits.unknownCause"),
      lastWords,
      player: playerLine(actor),
    })),
    survivors: survivors.map(({ actor, name, escaped }) => ({
      name,
      img: portraitOf(actor),
      fate: t(escaped ? "Credits.escaped" : "Credits.survived"),
      lastWords: "",
      player: playerLine(actor),
      epilogue: epilogues.find((each) => each.actor === actor)?.text ?? "",
    })),
    survivorsTitle:
      survivors.length > 0 ? plural("Credits.survivors", survivors.length) : t("Credits.nobody"),
    verdict: verdict && t(`Ending.verdict.${verdict}`),
    bodyCount: t("Credits.bodyCount", { count: fallen.length }),
    fool: fools.length > 0 ? plural("Credits.fool", follies, { names: andText(fools) }) : null,
  };
}

export function stingerOf({ stinger }: Pick<Credits, "stinger">): string {
  return stinger || t("Ending.usualStinger");
}

/** It shows a face only if the film did. */
export function stingerMoment(credits: Credits): Moment {
  const { actor, name } = credits.menace;
  return {
    kind: "stinger",
    kicker: t("Ending.afterCredits"),
    title: t("Ending.verdict.beginning"),
    words: stingerOf(credits),
    img: name && portraitOf(actor),
    sounds: [soundFile("sting")],
  };
}

/** The GM is told of anything unsettled before the film ends. */
export function warned<Words extends { intro: string; confirm: string }>(words: Words): Words {
  const unsettled = currentGame().describeUnsettled?.(currentViewer());
  return unsettled
    ? { ...words, intro: sentences(unsettled, words.intro), confirm: t("Credits.anyway") }
    : words;
}
