import { portraitOf } from "../foundry/documents.ts";
import { andText, plural, t } from "../foundry/i18n.ts";
import type { Credits } from "../rules/shared/film.ts";
import { filmTitle } from "./current.ts";
import { allGames } from "./registry.ts";

export interface Billing {
  name: string;
  img: string;
  fate: string;
  lastWords: string;
}

export interface CreditsView {
  title: string;
  fallen: Billing[];
  survivors: Billing[];
  survivorsTitle: string;
  bodyCount: string;
  fool: string | null;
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
  const { fallen, survivors, fools, follies } = credits;
  return {
    title: filmTitle(credits),
    fallen: fallen.map(({ actor, name, cause, lastWords }) => ({
      name,
      img: portraitOf(actor),
      fate: cause ? causeOfDeath(cause) : t("Credits.unknownCause"),
      lastWords,
    })),
    survivors: survivors.map(({ actor, name, escaped }) => ({
      name,
      img: portraitOf(actor),
      fate: t(escaped ? "Credits.escaped" : "Credits.survived"),
      lastWords: "",
    })),
    survivorsTitle:
      survivors.length > 0 ? plural("Credits.survivors", survivors.length) : t("Credits.nobody"),
    bodyCount: t("Credits.bodyCount", { count: fallen.length }),
    fool: fools.length > 0 ? plural("Credits.fool", follies, { names: andText(fools) }) : null,
  };
}
