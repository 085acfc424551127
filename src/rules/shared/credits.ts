// Who was in a film, and what became of them.
import { castOf, type CastState, type Role } from "./cast.ts";
import { type Credits, type Finale, tallyOf } from "./film.ts";
import { own } from "./rules.ts";

export type Standing = "present" | "dead" | "escaped";

/** What credits that were rolled in format 1 lack. */
export function laterCredits(): Pick<Credits, keyof Finale | "cast" | "menace" | "stoppedBy"> {
  return {
    cast: [],
    menace: { actor: "", name: "" },
    stoppedBy: "",
    verdict: "",
    stinger: "",
    epilogues: [],
  };
}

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
  const survivors = cast.filter((member) => !isDead(member));
  const mostFoolish = Math.max(1, ...cast.map(({ id }) => tallyOf(night, id).foolish));
  const { id: menace = "", name: menaceName = "" } = state.menaces?.[0] ?? {};
  return {
    film: night.film,
    title: night.title,
    part: night.part,
    titledPart: night.titledPart,
    cast: cast.map(({ id: actor, name, playerName = "" }) => ({ actor, name, player: playerName })),
    menace: { actor: menace, name: night.revealed.includes(menace) ? menaceName : "" },
    fallen: [
      ...lasting.map(({ actor, name, cause, lastWords }) => ({ actor, name, cause, lastWords })),
      ...unrecorded,
    ],
    survivors: survivors.map((member) => ({
      actor: member.id,
      name: member.name,
      escaped: standing(member) === "escaped",
    })),
    fools: cast.filter(({ id }) => tallyOf(night, id).foolish === mostFoolish).map(({ name }) => name),
    follies: mostFoolish,
    verdict: night.verdict,
    stinger: night.stinger,
    epilogues: night.epilogues
      .filter(({ actor }) => survivors.some(({ id }) => id === actor))
      .map((each) => ({ ...each })),
    stoppedBy: "",
  };
}
