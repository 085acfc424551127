// The credits and the sequel, in either game.
import { castOf, findCharacter, requireGM, type CastState, type CastTurn, type Role } from "./cast.ts";
import { tallyOf, type Credits } from "./film.ts";
import { own, refuse } from "./rules.ts";

export type Standing = "present" | "dead" | "escaped";

export function creditsOf<Member extends Role>(
  state: CastState<Member>,
  standing: (member: Member) => Standing,
): Credits {
  const { night, characters } = state;
  const cast = castOf(state);
  const isDead = (member: Member | undefined): boolean => !member || standing(member) === "dead";
  // Whoever came back is listed for their last death, if it stuck.
  const lasting = night.milestones.filter(
    (each) =>
      each.kind === "death" &&
      night.milestones.findLast(({ actor }) => actor === each.actor) === each &&
      isDead(own(characters, each.actor)),
  );
  const unrecorded = cast
    .filter((member) => isDead(member) && !lasting.some(({ actor }) => actor === member.id))
    .map(({ id: actor, name }) => ({ actor, name, cause: "", lastWords: "" }));
  const mostFoolish = Math.max(1, ...cast.map(({ id }) => tallyOf(night, id).foolish));

  return {
    film: night.film,
    title: night.title,
    part: night.part,
    titledPart: night.titledPart,
    fallen: [
      ...lasting.map(({ actor, name, cause, lastWords }) => ({ actor, name, cause, lastWords })),
      ...unrecorded,
    ],
    survivors: cast
      .filter((member) => !isDead(member))
      .map((member) => ({ actor: member.id, name: member.name, escaped: standing(member) === "escaped" })),
    fools: cast.filter(({ id }) => tallyOf(night, id).foolish === mostFoolish).map(({ name }) => name),
    follies: mostFoolish,
  };
}

interface Endings<Turn> {
  startNight: (turn: Turn, command: { cast?: string[] | null | undefined }) => void;
  rollCredits: (turn: Turn, command: { title: string }) => void;
  sequel: (turn: Turn, command: { film?: string | null | undefined }) => void;
}

/** The commands that end a night or begin one. `begin` closes a game's open business and refreshes its cast. */
export function endings<Member extends Role, Turn extends CastTurn<Member>>(
  standing: (member: Member) => Standing,
  begin: (turn: Turn, cast: string[] | null | undefined) => void,
): Endings<Turn> {
  const close = ({ state, sender }: Turn): Credits => {
    requireGM(sender);
    if (castOf(state).length === 0) refuse("noCast");
    return creditsOf(state, standing);
  };
  return {
    startNight(turn, { cast }) {
      requireGM(turn.sender);
      for (const id of cast ?? []) findCharacter(turn.state, id);
      turn.events.push({ type: "note", note: "night", actor: null, name: "" });
      begin(turn, cast);
    },
    rollCredits(turn, { title }) {
      const { night } = turn.state;
      if (title && title !== night.title) Object.assign(night, { title, titledPart: night.part });
      turn.events.push({ type: "credits", ...close(turn) });
    },
    // The survivors carry over, and every other seat is open to be claimed again.
    sequel(turn, { film }) {
      if ((film ?? turn.state.night.film) !== turn.state.night.film) refuse("filmOver");
      const credits = close(turn);
      turn.events.push({ type: "sequel", credits });
      begin(
        turn,
        credits.survivors.map(({ actor }) => actor),
      );
      turn.state.night.part = credits.part + 1;
    },
  };
}
