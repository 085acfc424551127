// What a night is in either game: a film with a title, a cast and an ending.
import type { Haunting } from "../scene/types.ts";
import type { Relocation } from "./production.ts";

export interface Milestone {
  kind: "death" | "comeback" | "escape";
  actor: string;
  name: string;
  cause: string;
  lastWords: string;
}

export interface Tally {
  actor: string;
  /** Moves aimed at them. */
  targeted: number;
  /** Times that they tempted fate. */
  foolish: number;
}

/** An extra who has died off screen. `token` is blank if they had none to hide. */
export interface Unfound {
  actor: string;
  scene: string;
  token: string;
  wasHidden: boolean;
}

/** How far the table has got through its scenario's outline. */
export interface Progress {
  /** From 1, and 0 until the title has rolled. */
  act: number;
  clocks: { id: string; value: number }[];
  /** The ids of the clues, conditions, secrets, temptations and scares that are ticked off. */
  ticked: string[];
  /** The clues that the table has been shown. */
  shown: string[];
  /** What the GM has jotted down. */
  jottings: { id: string; text: string }[];
}

/** How the table can say that it ended: they got away, nobody did, or it is only just beginning. */
export const VERDICTS = ["gotAway", "nobody", "beginning"] as const;

export type Verdict = (typeof VERDICTS)[number];

/** What the table makes of the end of a film. */
export interface Finale {
  /** Blank until the credits roll with one. */
  verdict: Verdict | "";
  /** The scene after the credits, if it is only just beginning. */
  stinger: string;
  epilogues: { actor: string; text: string }[];
}

export interface Film extends Progress, Finale {
  /** True while the table is being asked how it ends. */
  closing: boolean;
  votes: { user: string; verdict: Verdict }[];
  /** The id of the command that began it, or of its Night. */
  film: string;
  /** The film's name, and which of its sequels this is. */
  title: string;
  part: number;
  /** The part that was given this name. Only later ones are numbered. */
  titledPart: number;
  cast: string[];
  /** Until the GM fixes the cast, every character that a player owns is in it too. */
  openCasting: boolean;
  milestones: Milestone[];
  tallies: Tally[];
  hauntings: Haunting[];
  /** The Horrors and monsters that the table has been shown. */
  revealed: string[];
  unfound: Unfound[];
}

export interface Credits extends Pick<Film, "film" | "title" | "part" | "titledPart">, Finale {
  /** `player` is blank for whoever the GM played. */
  cast: { actor: string; name: string; player: string }[];
  /** The Horror or the chief monster. Its name is blank unless it was revealed. */
  menace: { actor: string; name: string };
  /** How it was stopped, as the GM tells it for the sequel. */
  stoppedBy: string;
  /** In order of death. */
  fallen: Omit<Milestone, "kind">[];
  survivors: { actor: string; name: string; escaped: boolean }[];
  /** Whoever tempted fate most often, and how often. */
  fools: string[];
  follies: number;
}

export interface CreditsEvent extends Credits {
  type: "credits";
}

export interface SequelEvent {
  type: "sequel";
  /** Of the night that has ended. */
  credits: Credits;
  /** Steps of format 1 lack these. */
  newMove?: string;
  relocation?: Relocation | undefined;
}

export interface RecapEvent {
  type: "recap";
  text: string;
  /** The facts from which the text was drafted, as JSON, if the GM has not edited it. */
  draft?: string;
}

/** Worth a line in the log, and no card. */
export interface NoteEvent<Note extends string> {
  type: "note";
  note: Note;
  actor: string | null;
  name: string;
}

type FilmNote =
  "night" | "claim" | "seat" | "unseat" | "endingAsked" | "playOn" | "voted" | "epilogue" | "noRecap";

export type FilmEvent = CreditsEvent | SequelEvent | RecapEvent | NoteEvent<FilmNote>;

export function emptyFilm(): Film {
  return {
    film: "",
    title: "",
    part: 1,
    titledPart: 1,
    cast: [],
    openCasting: true,
    milestones: [],
    tallies: [],
    hauntings: [],
    revealed: [],
    unfound: [],
    act: 0,
    clocks: [],
    ticked: [],
    shown: [],
    jottings: [],
    closing: false,
    votes: [],
    verdict: "",
    stinger: "",
    epilogues: [],
  };
}

/** A fresh start with the cast given, or else the present one. */
export function nextFilm(film: string, last: Film, chosen: string[] | null | undefined): Film {
  const { title, part, titledPart, cast, openCasting, unfound } = last;
  return {
    ...emptyFilm(),
    film,
    title,
    part,
    titledPart,
    // A body that nobody found is still lying there.
    unfound,
    ...(chosen ? { cast: [...new Set(chosen)], openCasting: false } : { cast, openCasting }),
  };
}

/** Hauntings are many, and are replaced rather than changed, so they need no copy. */
export function copyNight<Night extends Film>(night: Night): Night {
  return { ...structuredClone({ ...night, hauntings: [] }), hauntings: night.hauntings };
}

export function tallyOf({ tallies }: Film, actor: string): Tally {
  return tallies.find((tally) => tally.actor === actor) ?? { actor, targeted: 0, foolish: 0 };
}

export function count(night: Film, actor: string, what: "targeted" | "foolish"): void {
  const tally = tallyOf(night, actor);
  if (!night.tallies.includes(tally)) night.tallies.push(tally);
  tally[what]++;
}
