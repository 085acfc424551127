import { own, refuse } from "../game.ts";
import { beginNight } from "./casting.ts";
import { requireGM } from "./characters.ts";
import type { CommandOf } from "./commands.ts";
import type { Credits, Turn } from "./events.ts";
import { castOf } from "./seats.ts";
import type { Table } from "./table.ts";
import { tallyOf } from "./tally.ts";

export function creditsOf(table: Table): Credits {
  const { night, characters } = table;
  const cast = castOf(table);
  const deaths = night.milestones.filter(({ kind }) => kind === "death");
  // Whoever came back is listed for their last death, if it stuck.
  const lasting = deaths.filter(
    (death) =>
      night.milestones.findLast(({ actor }) => actor === death.actor) === death &&
      (own(characters, death.actor)?.side ?? "horror") === "horror",
  );
  const unrecorded = cast
    .filter(({ id, side }) => side === "horror" && !lasting.some(({ actor }) => actor === id))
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
      .filter(({ side }) => side !== "horror")
      .map(({ id: actor, name, side }) => ({ actor, name, escaped: side === "escaped" })),
    fools: cast.filter(({ id }) => tallyOf(night, id).foolish === mostFoolish).map(({ name }) => name),
    follies: mostFoolish,
  };
}

export function rollCredits(turn: Turn, { title }: CommandOf<"rollCredits">): void {
  const { table } = turn;
  requireGM(turn.sender);
  if (castOf(table).length === 0) refuse("noCast");
  table.night.title = title || table.night.title;
  turn.events.push({ type: "credits", ...creditsOf(table) });
}

/** The survivors carry over, and every other seat is open to be claimed again. */
export function sequel(turn: Turn): void {
  const { table } = turn;
  requireGM(turn.sender);
  if (castOf(table).length === 0) refuse("noCast");
  const credits = creditsOf(table);
  turn.events.push({ type: "sequel", credits });
  beginNight(
    turn,
    credits.survivors.map(({ actor }) => actor),
  );
  table.night.part = credits.part + 1;
}
