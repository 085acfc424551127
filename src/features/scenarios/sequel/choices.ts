// What the Sequel dialog offers.
import { portraitOf } from "../../../foundry/documents.ts";
import { t } from "../../../foundry/i18n.ts";
import { currentGame, isShelved, type NightActor } from "../../../night/current.ts";
import { creditsIn, creditsSoFar } from "../../../night/films.ts";
import { readOutline } from "../../../night/outline.ts";
import { filmOf } from "../../../night/story.ts";
import { asset } from "../../../rules/shared/system.ts";
import { shippedActors } from "../documents.ts";
import type { Listing } from "../shelf/listings.ts";
import { gameOfScenario, isNextPart } from "../shelf/starter.ts";

/** In place of a listing's key. */
export const SAME_PLACE = "here";

export interface NextView {
  key: string;
  name: string;
  img: string;
  flash: string;
}

export interface SurvivorView {
  id: string;
  name: string;
  img: string;
  player: string;
}

export function nextViews({ system }: NightActor, listings: Listing[]): NextView[] {
  const views = listings.map(({ key, adventure }) => {
    const played = gameOfScenario(adventure);
    const flash =
      played === currentGame()
        ? isNextPart(adventure)
          ? t("Sequel.written")
          : ""
        : t(`Game.${played.id}.name`);
    return { key, name: adventure.name, img: adventure.img ?? asset("background.webp"), flash };
  });
  const here = {
    key: SAME_PLACE,
    name: t("Sequel.samePlace"),
    img: system.poster || asset("background.webp"),
    flash: "",
  };
  return views.toSpliced(listings.filter(({ adventure }) => isNextPart(adventure)).length, 0, here);
}

export function survivorViews(night: NightActor): SurvivorView[] {
  const { survivors, cast } = creditsSoFar(night);
  return survivors.map(({ actor: id, name }) => ({
    id,
    name,
    img: portraitOf(id),
    player: cast.find(({ actor }) => actor === id)?.player || t("Sequel.noPlayer"),
  }));
}

/** The Night still lists an actor that has been deleted, and the credits have its name. */
export function deletedSurvivors(night: NightActor): string[] {
  const survivors = creditsIn(filmOf(night))?.survivors ?? [];
  const named = survivors.filter(({ actor }) => !game.actors.has(actor));
  const isDead = (id: string): boolean =>
    night.system.milestones.findLast(({ actor }) => actor === id)?.kind === "death";
  const others = night.system.cast.filter(
    (id) => !game.actors.has(id) && !isDead(id) && !named.some(({ actor }) => actor === id),
  );
  return [
    ...named.map(({ name }) => t("Sequel.deleted", { name })),
    ...(others.length > 0 ? [t("Refusal.survivorDeleted")] : []),
  ];
}

/** The ending of the outline that the table got furthest with. */
export function likeliestStop({ system }: NightActor): string {
  const reached = readOutline().endings.filter(
    ({ conditions }) => conditions.length > 0 && conditions.every(({ id }) => system.ticked.includes(id)),
  );
  return reached[0]?.name ?? "";
}

/** Those of the world and of its compendia that could take the last menace's place. */
export async function otherMenaces(): Promise<Actor[]> {
  const played = currentGame();
  // One that belongs to a night that is put aside stays there.
  const free = game.actors.filter(
    (actor) => !isShelved(actor) && actor.id !== played.horror()?.id,
  ) as Actor[];
  return [...free, ...(await shippedActors())].filter(({ type }) => type === played.menaceType);
}
