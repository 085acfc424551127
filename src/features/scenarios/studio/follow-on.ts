// A film that is made as a sequel to the one being played.
import { dataOf } from "../../../content/files/json.ts";
import type { Choice, Recipe, Sequel } from "../../../content/studio/index.ts";
import { activeMap } from "../../../foundry/active-map.ts";
import { currentNight, filmTitle, type NightActor } from "../../../night/current.ts";
import { creditsSoFar } from "../../../night/films.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { dressTokens } from "../documents.ts";
import { likeliestStop } from "../sequel/choices.ts";
import { SequelWindow } from "../sequel/window.ts";
import { shelveFilm, type Watch } from "./make.ts";

/** `horrors` are the studio's own, one of which may be the one that returns. */
export function lastFilm(night: NightActor, returning: Actor | undefined, horrors: Choice[]): Sequel {
  const [credits, settled] = [creditsSoFar(night), SequelWindow.settled()];
  const survivors = credits.survivors.filter(({ actor }) => settled?.returning?.includes(actor) ?? true);
  const slug = horrors.find(({ name }) => name === returning?.name)?.slug;
  return {
    title: filmTitle(credits),
    part: credits.part + 1,
    place: activeMap()?.name ?? "",
    survivors: survivors.map(({ name }) => ({ name })),
    fallen: credits.fallen.map(({ name }) => name),
    ending: credits.verdict,
    stoppedBy: settled?.stoppedBy ?? likeliestStop(night),
    ...(returning && { horror: { name: returning.name, ...(slug && { slug }) } }),
  };
}

/** The returning Horror comes as it is now, with its face and every Move that it has learned. */
export function shelveSequel(recipe: Recipe, returning: Actor | undefined, watch: Watch): Promise<string> {
  return shelveFilm(recipe, watch, (adventure, horror) => {
    if (!returning) return;
    const follows = currentNight()?.system.scenario;
    if (follows) adventure.flags[SYSTEM_ID] = { ...dataOf(adventure.flags[SYSTEM_ID]), follows };
    const { img, items, prototypeToken } = returning.toObject();
    Object.assign(adventure.actors?.find(({ _id }) => _id === horror) ?? {}, { img, items, prototypeToken });
    dressTokens(adventure, horror, returning);
  });
}
