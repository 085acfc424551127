// The credits and the sequel, in either game.
import { castOf, findCharacter, requireGM, type CastTurn, type Company, type Role } from "./cast.ts";
import { tallyOf, type Credits } from "./film.ts";
import { own, refuse } from "./game.ts";

export type Standing = "present" | "dead" | "escaped";

export function creditsOf<Member extends Role>(
  table: Company<Member>,
  standing: (member: Member) => Standing,
): Credits {
  const { night, characters } = table;
  const cast = castOf(table);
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
    title: night.title,
    part: night.part,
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
  sequel: (turn: Turn) => void;
}

/** The commands that end a night or begin one. `begin` closes a game's open business and refreshes its cast. */
export function endings<Member extends Role, Turn extends CastTurn<Member>>(
  standing: (member: Member) => Standing,
  begin: (turn: Turn, cast: string[] | null | undefined) => void,
): Endings<Turn> {
  const close = ({ table, sender }: Turn): Credits => {
    requireGM(sender);
    if (castOf(table).length === 0) refuse("noCast");
    return creditsOf(table, standing);
  };
  return {
    startNight(turn, { cast }) {
      requireGM(turn.sender);
      for (const id of cast ?? []) findCharacter(turn.table, id);
      turn.events.push({ type: "note", note: "night", actor: null, name: "" });
      begin(turn, cast);
    },
    rollCredits(turn, { title }) {
      turn.table.night.title = title || turn.table.night.title;
      turn.events.push({ type: "credits", ...close(turn) });
    },
    // The survivors carry over, and every other seat is open to be claimed again.
    sequel(turn) {
      const credits = close(turn);
      turn.events.push({ type: "sequel", credits });
      begin(
        turn,
        credits.survivors.map(({ actor }) => actor),
      );
      turn.table.night.part = credits.part + 1;
    },
  };
}
