import { plural, t } from "../../foundry/i18n.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { causeOfDeath } from "../../games/scream/views/names.ts";
import { portraitOf } from "../../night/world.ts";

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

export function filmTitle({ title, part }: Pick<Credits, "title" | "part">): string {
  const name = title || t("Night.name");
  return part > 1 ? t("Credits.part", { title: name, part }) : name;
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
    fool:
      fools.length > 0
        ? plural("Credits.fool", follies, { names: game.i18n.getListFormatter().format(fools) })
        : null,
  };
}
