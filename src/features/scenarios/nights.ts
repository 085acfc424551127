// A night belongs to its scenario. Opening another puts the current Night aside as it is, and going back takes it up
// again. The referee does both in its turn, so that no command falls between two Nights.
import * as v from "valibot";
import { type ActorUpdate, updateTogether } from "../../foundry/batch.ts";
import { uniqueName } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { createNight, ensureNight } from "../../night/commit.ts";
import {
  currentGame,
  currentNight,
  filmTitle,
  isReceipted,
  type NightActor,
  nightsInPlay,
  unfinishedName,
} from "../../night/current.ts";
import { skipStep } from "../../night/referee.ts";
import { allGames, gameNamed } from "../../night/registry.ts";
import { filmOf, hasPlay } from "../../night/story.ts";
import type { Mandate, Outcome } from "../../referee/referee.ts";
import { stepsOf } from "../../referee/stored-log.ts";
import { castOf, playerOf, requireGM, type Role } from "../../rules/shared/cast.ts";
import type { Written } from "../../rules/shared/commands.ts";
import { attempt, CommandId, parse, refusal, type Sender } from "../../rules/shared/rules.ts";

const Opening = v.object({
  scenario: v.string(),
  title: v.string(),
  game: v.string(),
  actors: v.array(v.string()),
  imported: v.array(v.string()),
  scene: v.string(),
  journal: v.string(),
  poster: v.optional(v.string(), ""),
});

const OpenNightSchema = v.object({
  type: v.literal("openNight"),
  id: CommandId,
  /** The Night to take up again. Without one, a new one begins. */
  night: v.nullish(v.string()),
  opening: v.optional(Opening),
  /** The characters with whom a new Night begins. */
  cast: v.optional(v.array(v.string()), []),
  /** A Night that starting over has made a thing of the past. */
  replaces: v.nullish(v.string()),
});

type OpenNight = v.InferOutput<typeof OpenNightSchema>;

declare module "../../night/game.ts" {
  interface Commands {
    nights: Written<typeof OpenNightSchema>;
  }
}

function currentCast(): Role[] {
  return castOf(currentGame().readState(Date.now()));
}

/** A Night on which nothing has happened is used for the first scenario, rather than put aside. */
export function isBlank(night: NightActor): boolean {
  return (
    night.system.scenario === "" &&
    night.system.roles.length === 0 &&
    night.system.part === 1 &&
    !hasPlay(filmOf(night))
  );
}

/** Its cast is fixed, or it would gain every character that the players take on meanwhile. */
function putAside(night: NightActor): ActorUpdate {
  const name = uniqueName(game.actors, t("Night.asideName", { title: filmTitle(night.system) }));
  const cast = currentCast().map(({ id }) => id);
  const scene = game.scenes.active?.id ?? night.system.scene;
  return { _id: night.id, name, system: { cast, openCasting: false, scene } };
}

/** The actors of every other Night, which this one's casting leaves alone. */
function shelvedBy(night: NightActor | undefined, own: readonly string[]): string[] {
  const others = nightsInPlay().flatMap((each) => {
    const { shelved, roles, cast } = each.system;
    if (each === night) return shelved;
    // Open casting adds to the cast that a Night stores.
    const played = each === currentNight() && !isBlank(each) ? currentCast().map(({ id }) => id) : cast;
    return [...shelved, ...roles, ...played];
  });
  return [...new Set(others)].filter((id) => !own.includes(id));
}

/** One write changes Nights and keeps the command's receipt, so a veto leaves each of them as it was. */
async function bringToFront(
  night: NightActor,
  fields: object,
  { id, cast, replaces }: OpenNight,
  mandate: Mandate,
): Promise<void> {
  const number = (currentNight()?.system.number ?? 0) + 1;
  const system = { ...fields, number, receipts: { [`o${number}`]: id } };
  const left = nightsInPlay().flatMap((each): ActorUpdate[] => {
    if (each === night) return [];
    if (each.id === replaces)
      return [{ _id: each.id, name: unfinishedName(each.system), system: { number: 0 } }];
    return each === currentNight() ? [putAside(each)] : [];
  });
  const name = night === currentNight() ? night.name : t("Night.name");
  const seated = cast.map((_id) => ({ _id, system: { spare: false } }));
  if (mandate()) await updateTogether([...left, ...seated, { _id: night.id, name, system }]);
}

async function takeUp(night: NightActor, command: OpenNight, mandate: Mandate): Promise<void> {
  const { opening } = command;
  const roles = opening?.actors ?? night.system.roles;
  const fields = {
    roles,
    shelved: shelvedBy(night, [...roles, ...night.system.cast]),
    ...(opening && {
      scenario: opening.scenario,
      imported: opening.imported,
      journal: opening.journal,
      poster: opening.poster,
    }),
  };
  const last = night === currentNight() ? undefined : stepsOf(night.system).at(-1);
  if (last && mandate()) await skipStep(last);
  await bringToFront(night, fields, command, mandate);
}

/** No character is reset: a new scenario's are as they were written, and a cast that is kept stays as it is. */
async function begin(
  command: OpenNight,
  { actors, ...opening }: v.InferOutput<typeof Opening>,
  mandate: Mandate,
): Promise<void> {
  const [current, played] = [await ensureNight(), gameNamed(opening.game)];
  const { characters } = played.readState(Date.now());
  // The actors are on offer from the moment that they are imported, so a quick player may have one already.
  const claimed = Object.values(characters).filter(
    (each) => actors.includes(each.id) && playerOf(each) !== null,
  );
  const cast = [...new Set([...command.cast, ...(isBlank(current) ? claimed.map(({ id }) => id) : [])])];
  const fields = {
    ...opening,
    game: played.id,
    roles: actors,
    shelved: shelvedBy(undefined, [...actors, ...cast]),
    cast,
    openCasting: Object.values(characters).every((each) => playerOf(each) === null),
  };
  for (const each of allGames()) Object.assign(fields, each.adoptScenario?.(actors));
  if (isBlank(current)) return bringToFront(current, fields, command, mandate);

  // It has the command's id, so a referee who takes over goes on with the same one.
  const night = await createNight(command.id, 0);
  try {
    await bringToFront(night, fields, command, mandate);
  } finally {
    if (mandate() && !night.system.isInPlay) await night.delete();
  }
}

/** Each player is assigned their character in the cast, unless they have been already. */
async function assignCast(): Promise<void> {
  const cast = currentCast();
  for (const user of game.users) {
    const theirs = cast.filter((role) => playerOf(role) === user.id);
    if (theirs[0] && theirs.every(({ assignedTo }) => assignedTo === null))
      await user.update({ character: theirs[0].id });
  }
}

export async function serveOpenNight(sent: unknown, sender: Sender, mandate: Mandate): Promise<Outcome> {
  const command = attempt(() => {
    requireGM(sender);
    return parse(OpenNightSchema, sent);
  });
  if ("reason" in command) return command;
  const night = nightsInPlay().find(({ id }) => id === command.night);
  if (night) await takeUp(night, command, mandate);
  else if (command.opening) await begin(command, command.opening, mandate);
  else return refusal("stale");
  if (!isReceipted(command.id)) return refusal("notSaved");

  await assignCast();
  return { ok: true, id: command.id };
}
