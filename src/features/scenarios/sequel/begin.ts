// Brings in what a sequel needs, and then begins it.
import { idFrom } from "../../../content/files/names.ts";
import { withNewIds } from "../../../content/scenario/links.ts";
import { type AdventureData, entriesOf, type Entry } from "../../../content/scenario/scenario.ts";
import { send } from "../../../night/commands.ts";
import { currentGame, type NightActor } from "../../../night/current.ts";
import type { Command } from "../../../night/game.ts";
import type { Outcome } from "../../../referee/referee.ts";
import type { Production } from "../../../rules/shared/production.ts";
import { dressTokens } from "../documents.ts";
import { withShelf } from "../reservation.ts";
import { install } from "../shelf/install.ts";
import { clashesOf, copiesOf, freshCopy, openingOf, restorePictures } from "../shelf/starter.ts";
import { whileImporting } from "./pending.ts";
import { productionOf } from "./relocate.ts";

/** Where the sequel is played, and what is waiting there. */
export interface Plan {
  /** Without one, it is the same place. */
  next: AdventureData | undefined;
  /** Whether the last film's menace comes back. If not, it is the scenario's own, or else the `newcomer`. */
  returns: boolean;
  newcomer: Actor | undefined;
}

/** The last film's menace takes the place of the scenario's own, in the notes and on the maps. */
function recast(adventure: AdventureData, menace: Actor.Stored): void {
  adventure.actors = (adventure.actors ?? []).filter(({ _id }) => _id !== menace.id);
  dressTokens(adventure, menace.id, menace);
}

/**
 * A series plays its own copy of a scenario, so the one on the shelf stays as it is. The copy's ids come from the
 * film that it follows: beginning the sequel again, after Undo or an interruption, finds the same documents.
 */
function copyFor(film: string, next: AdventureData, returning: Actor.Stored | undefined): AdventureData {
  const own = currentGame().menaceAmong(next.actors ?? []);
  // A written sequel brings its own actor for the same Horror.
  const kept = returning?.name === own?.name ? undefined : returning;
  const newId = (id: string): string =>
    kept && id === own?._id ? kept.id : idFrom(`${film} ${kept?.id ?? ""} ${id}`);
  const isFirst = clashesOf(next).length === 0 && copiesOf(next).length === 0;
  const copy = isFirst
    ? { ...withNewIds(next, newId), _id: `${next._id}-${newId(next._id)}` }
    : freshCopy(next, newId);
  if (kept) recast(copy, kept);
  return copy;
}

function elsewhere(from: Production, copy: AdventureData, returning: Actor.Stored | undefined): Production {
  const { scenario, actors, imported, scene, journal, poster } = openingOf(copy);
  const own = currentGame().menaceAmong(copy.actors ?? []);
  const menace = (returning && returning.name !== own?.name ? returning.id : own?._id) ?? "";
  const roles = [...new Set([...actors, menace])].filter(Boolean);
  return {
    scenario,
    prequels: [...from.prequels, from.scenario].filter(Boolean),
    roles,
    imported,
    scene,
    journal,
    outline: "",
    poster,
    menace,
  };
}

export async function beginSequel(
  night: NightActor,
  command: Command<"sequel">,
  { next, returns, newcomer }: Plan,
): Promise<Outcome> {
  const { film } = night.system;
  const bring = (
    name: string,
    entries: Entry[],
    to: (from: Production) => Promise<Production> | Production,
  ): Promise<Outcome> =>
    withShelf(() =>
      whileImporting(
        night,
        name,
        entries.flatMap(({ kind, source }) => (kind === "actors" ? source._id : [])),
        async () => {
          const from = productionOf(night);
          await install(entries, []);
          return send({ ...command, relocation: { from, to: await to(from) } });
        },
      ),
    );

  if (next) {
    const returning = returns ? game.actors.get(productionOf(night).menace) : undefined;
    const copy = copyFor(film, next, returning);
    return bring(next.name, entriesOf(copy), async (from) => {
      await restorePictures(copy);
      return elsewhere(from, copy, returning);
    });
  }
  if (!newcomer) return send(command);

  const menace = newcomer.pack ? idFrom(`${film} ${newcomer.id ?? ""}`) : (newcomer.id ?? "");
  const source = { ...newcomer.toObject(), _id: menace, folder: null };
  return bring(newcomer.name, [{ kind: "actors", source }], (from) => ({
    ...from,
    menace,
    roles: [...from.roles.filter((id) => id !== from.menace), menace],
  }));
}
