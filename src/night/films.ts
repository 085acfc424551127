// The films of this world, and what those who were in them remember.
import { actorsWith } from "../foundry/documents.ts";
import { andText, t } from "../foundry/i18n.ts";
import { standingSteps, type Step } from "../referee/steps.ts";
import { stepsOf } from "../referee/stored-log.ts";
import type { Role } from "../rules/shared/cast.ts";
import { creditsOf, laterCredits, type Standing } from "../rules/shared/credits.ts";
import { type Credits, emptyFilm } from "../rules/shared/film.ts";
import { type Button, plainButton } from "../ui/buttons.ts";
import { currentGame, currentNight, filmTitle, type NightActor, nightFields } from "./current.ts";
import type { NightEvent } from "./game.ts";
import { NightModel } from "./model.ts";
import { gameNamed } from "./registry.ts";
import { filmOf, hasPlay, latestFilm } from "./story.ts";

export interface PlayedFilm {
  /** The Night that has its story. */
  night: NightActor;
  /** As they stand, for a film that is still being played. */
  credits: Credits;
  ended: boolean;
}

/** The last credits that were rolled in these steps, and not taken back. */
export function creditsIn(film: Step<NightEvent>[]): Credits | undefined {
  const rolled = standingSteps(film)
    .flatMap(({ events }) => events)
    .findLast((event) => event.type === "credits");
  if (!rolled) return undefined;
  const { type, ...credits } = rolled;
  return { ...laterCredits(), ...credits };
}

/** What the credits of a Night in play would say now. */
export function creditsSoFar(night: NightActor): Credits {
  const played = gameNamed(night.system.game);
  const [state, film] = [played.readState(Date.now()), nightFields(emptyFilm(), night)];
  const standing = (member: Role): Standing => {
    if (played.isPresent(member)) return "present";
    return film.milestones.findLast(({ actor }) => actor === member.id)?.kind === "escape"
      ? "escaped"
      : "dead";
  };
  return creditsOf(night === currentNight() ? state : { ...state, night: film, menaces: [] }, standing);
}

/** A film that was given up before its credits is in no series. */
function filmOn(night: NightActor): PlayedFilm | undefined {
  const {
    credits: [kept],
    isInPlay,
    number,
    part,
  } = night.system;
  if (kept) return { night, credits: kept, ended: true };
  if (number > 0 && !isInPlay) return undefined;
  const steps = latestFilm(stepsOf<NightEvent>(night.system));
  const rolled = isInPlay ? creditsIn(standingSteps(steps).slice(-1)) : creditsIn(steps);
  if (rolled) return { night, credits: rolled, ended: true };
  return isInPlay && (part > 1 || hasPlay(filmOf(night)))
    ? { night, credits: creditsSoFar(night), ended: false }
    : undefined;
}

/** Format 1 kept no time, but made each past Night as its film ended. */
function timeOf({ night: { system, _stats } }: PlayedFilm): number {
  return system.playedAt || (system.isInPlay ? Date.now() : (_stats.createdTime ?? 0));
}

/** Oldest first. A duplicate of a past Night is the same film. */
function inOrder(films: PlayedFilm[]): PlayedFilm[] {
  return films
    .filter(({ night }) => !game.actors.has(night._stats.duplicateSource?.replace("Actor.", "") ?? ""))
    .sort(
      (a, b) =>
        timeOf(a) - timeOf(b) ||
        a.night.system.number - b.night.system.number ||
        a.credits.part - b.credits.part,
    );
}

export function allFilms(): PlayedFilm[] {
  return inOrder(actorsWith(NightModel).flatMap((night) => filmOn(night) ?? []));
}

function pastFilms(): PlayedFilm[] {
  return inOrder(
    actorsWith(NightModel, ({ credits }) => credits.length > 0).flatMap((night) => filmOn(night) ?? []),
  );
}

/** What the `record` partial draws on a sheet. */
export interface RecordView {
  heading: string;
  films: { title: string; notes: string[]; open: Button }[];
}

function recordOf(
  heading: string,
  films: PlayedFilm[],
  notes: (credits: Credits) => string[],
): RecordView | null {
  if (films.length === 0) return null;
  return {
    heading,
    films: films.map(({ night, credits }) => {
      const title = filmTitle(credits);
      return {
        title,
        notes: notes(credits).filter(Boolean),
        open: plainButton(
          { name: `film-${night.id}`, label: title },
          { type: "openSeries", night: night.id },
        ),
      };
    }),
  };
}

export function survivorRecord({ id }: { id: string }): RecordView | null {
  const films = pastFilms().filter(({ credits }) => credits.survivors.some(({ actor }) => actor === id));
  return recordOf(t("Series.survived"), films, () => []);
}

/** A written sequel may bring its own actor for the same Horror, so within a series it is known by its name. */
export function menaceRecord({ id, name }: { id: string; name: string }): RecordView | null {
  const past = pastFilms();
  const series = new Set(
    past.flatMap(({ night, credits }) => (credits.menace.actor === id ? night.system.origin : [])),
  );
  if (currentGame().horror()?.id === id) series.add(currentNight()?.id ?? "");
  const films = past.filter(
    ({ night, credits }) =>
      series.has(night.system.origin) && game.actors.get(credits.menace.actor)?.name === name,
  );
  return recordOf(t("Series.remembers"), films, ({ fallen, stoppedBy }) => [
    fallen.length > 0
      ? t("Series.killed", { names: andText(fallen.map((each) => each.name)) })
      : t("Series.noKills"),
    stoppedBy && t("Series.stoppedBy", { how: stoppedBy }),
  ]);
}

declare module "../ui/actions.ts" {
  interface Actions {
    /** On the film that this Night has, or else on the latest. */
    series: { type: "openSeries"; night?: string };
  }
}
