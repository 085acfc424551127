// The end of a film and the start of the next, in either game.
import { castOf, type CastTurn, findCharacter, inCast, ownCharacter, requireGM, type Role } from "./cast.ts";
import type { CheckedFilm } from "./commands.ts";
import { creditsOf, type Standing } from "./credits.ts";
import type { Credits, Film, FilmEvent, Verdict } from "./film.ts";
import { own, refuse } from "./rules.ts";

/** What a returning cast brings with it. */
export type Kept = Pick<CheckedFilm<"sequel">, "scars" | "seasoned">;

/** What a game does at the ends of a film. */
interface Ways<Member, Turn> {
  standing: (member: Member) => Standing;
  kill: (turn: Turn, member: Member) => void;
  /** Closes the game's open business and refreshes its cast: the one given, or else the present one. */
  begin: (turn: Turn, cast: string[] | null | undefined, kept?: Kept) => void;
}

type EndingType = "startNight" | "askEnding" | "vote" | "epilogue" | "rollCredits" | "sequel" | "recap";

type Endings<Turn> = { [Type in EndingType]: (turn: Turn, command: CheckedFilm<Type>) => void };

function note({ events }: CastTurn, note: Extract<FilmEvent, { type: "note" }>["note"], about?: Role): void {
  events.push({ type: "note", note, actor: about?.id ?? null, name: about?.name ?? "" });
}

/** A sequel is numbered until it is given a name of its own. */
function retitle(night: Film, title: string): void {
  if (title && title !== night.title) Object.assign(night, { title, titledPart: night.part });
}

/** HOPE that was spent to get away is honoured, and the dead do not get away. */
function requirePossible(verdict: Verdict | "", { survivors }: Credits): void {
  const escapee = survivors.find(({ escaped }) => escaped);
  if (verdict === "nobody" && escapee) refuse("escaped", { name: escapee.name });
  if (verdict === "gotAway" && survivors.length === 0) refuse("nobodyLeft");
}

function returningOf(
  { state }: CastTurn,
  { survivors }: Credits,
  chosen: string[] | null | undefined,
): string[] {
  const all = survivors.map(({ actor }) => actor);
  for (const id of chosen ?? []) {
    const { name } = own(state.characters, id) ?? refuse("survivorDeleted");
    if (!all.includes(id)) refuse("notSurvivor", { name });
  }
  return chosen ?? all;
}

export function endings<Member extends Role, Turn extends CastTurn<Member>>({
  standing,
  kill,
  begin,
}: Ways<Member, Turn>): Endings<Turn> {
  const close = ({ state, sender }: Turn): Credits => {
    requireGM(sender);
    if (castOf(state).length === 0) refuse("noCast");
    return creditsOf(state, standing);
  };

  return {
    startNight(turn, { cast }) {
      requireGM(turn.sender);
      for (const id of cast ?? []) findCharacter(turn.state, id);
      note(turn, "night");
      begin(turn, cast);
    },

    askEnding(turn, { open }) {
      const { night } = turn.state;
      close(turn);
      if (night.closing === open) refuse("stale");
      Object.assign(night, { closing: open, votes: [] });
      note(turn, open ? "endingAsked" : "playOn");
    },

    vote(turn, { verdict }) {
      const [{ night }, user] = [turn.state, turn.sender.id];
      if (!night.closing || night.votes.some((each) => each.user === user && each.verdict === verdict))
        refuse("stale");
      requirePossible(verdict, creditsOf(turn.state, standing));
      night.votes = [...night.votes.filter((each) => each.user !== user), { user, verdict }];
      note(turn, "voted");
    },

    epilogue(turn, { actor, text }) {
      const { state } = turn;
      const member = ownCharacter(state, actor, turn.sender);
      if (!inCast(state, member) || standing(member) === "dead") refuse("notSurvivor", { name: member.name });
      const others = state.night.epilogues.filter((each) => each.actor !== actor);
      state.night.epilogues = text ? [...others, { actor, text }] : others;
      note(turn, "epilogue", member);
    },

    rollCredits(turn, { title, verdict, stinger }) {
      const { state } = turn;
      requirePossible(verdict ?? "", close(turn));
      if (verdict === "nobody")
        for (const member of castOf(state).filter((each) => standing(each) === "present")) kill(turn, member);
      retitle(state.night, title);
      Object.assign(state.night, {
        // Whoever is billed stays in the cast, though their player's user may be deleted before the sequel.
        cast: [...new Set([...state.night.cast, ...castOf(state).map(({ id }) => id)])],
        closing: false,
        votes: [],
        verdict: verdict ?? "",
        stinger: verdict === "beginning" ? stinger : "",
      });
      turn.events.push({ type: "credits", ...close(turn) });
    },

    // Those who return carry over, and every other seat is open to be claimed again.
    sequel(turn, { film, title, returning, stoppedBy, newMove, relocation, scars, seasoned }) {
      if ((film ?? turn.state.night.film) !== turn.state.night.film) refuse("filmOver");
      const credits = { ...close(turn), stoppedBy };
      const cast = returningOf(turn, credits, returning);
      turn.events.push({
        type: "sequel",
        credits,
        ...(newMove && { newMove }),
        ...(relocation && { relocation }),
      });
      begin(turn, cast, { scars, seasoned });
      turn.state.night.part = credits.part + 1;
      retitle(turn.state.night, title);
    },

    recap(turn, { text, draft }) {
      requireGM(turn.sender);
      if (text) turn.events.push({ type: "recap", text, ...(draft && { draft }) });
      else note(turn, "noRecap");
    },
  };
}
