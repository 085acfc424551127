import * as v from "valibot";
// A night belongs to its scenario. Opening another puts the current Night aside as it is, and going back takes it up
// again. The referee does both in its turn, so that no command falls between two Nights.
import { updateTogether, type ActorUpdate } from "../../foundry/batch.ts";
import { uniqueName } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { createNight, ensureNight } from "../../night/commit.ts";
import {
  currentGame,
  currentNight,
  filmTitle,
  isReceipted,
  nightsInPlay,
  unfinishedName,
  type NightActor,
} from "../../night/current.ts";
import { skipStep } from "../../night/referee.ts";
import { allGames, gameNamed } from "../../night/registry.ts";
import { hasPlay, storyOf } from "../../night/story.ts";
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
});

const OpenNightSchema = v.object({
  type: v.literal("openNight"),
  id: CommandId,
  /** The Night to take up again. Without one, a new one begins. */
  night: v.nullish(v.string()),
  opening: v.optional(Opening),
  keepCast: v.optional(v.boolean(), false),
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
function isBlank(night: NightActor): boolean {
  return night.system.scenario === "" && night.system.roles.length === 0 && !hasPlay(storyOf(night));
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
  const others = nightsInPlay().flatMap((each) =>
    each.system.shelved.concat(each === night ? [] : [...each.system.roles, ...each.system.cast]),
  );
  return [...new Set(others)].filter((id) => !own.includes(id));
}

/** The write that makes a Night the current one also keeps the command's receipt. */
function inFront({ id }: OpenNight): { number: number; receipts: Record<string, string> } {
  const number = (currentNight()?.system.number ?? 0) + 1;
  return { number, receipts: { [`o${number}`]: id } };
}

async function takeUp(night: NightActor, command: OpenNight, mandate: Mandate): Promise<void> {
  const [current, { opening }] = [currentNight(), command];
  const roles = opening?.actors ?? night.system.roles;
  const shelved = shelvedBy(night, [...roles, ...night.system.cast]);
  const system = {
    ...inFront(command),
    roles,
    shelved,
    ...(opening && { scenario: opening.scenario, imported: opening.imported, journal: opening.journal }),
  };
  if (!current || night === current) await night.update({ system });
  else {
    const last = stepsOf(night.system).at(-1);
    if (last) await skipStep(last);
    if (mandate())
      await updateTogether([putAside(current), { _id: night.id, name: t("Night.name"), system }]);
  }
}

/** Each player is assigned their character in the cast, unless they have been already. */
async function assignCast(): Promise<void> {
  for (const role of currentCast()) {
    const user = game.users.get(playerOf(role) ?? "");
    if (user && !currentCast().some(({ assignedTo }) => assignedTo === user.id))
      await user.update({ character: role.id });
  }
}

/** No character is reset: a new scenario's are as they were written, and a cast that is kept stays as it is. */
async function begin(
  command: OpenNight,
  { actors, ...opening }: v.InferOutput<typeof Opening>,
  mandate: Mandate,
): Promise<void> {
  const [current, played] = [await ensureNight(), gameNamed(opening.game)];
  const kept =
    command.keepCast && played === currentGame()
      ? currentCast().filter((each) => played.isPresent(each))
      : [];
  const cast = kept.map((each) => each.id);
  const isOwned = Object.values(played.readState(Date.now()).characters).some(
    (each) => playerOf(each) !== null,
  );
  const blank = isBlank(current);
  if (!blank) await updateTogether([putAside(current)]);
  const shelved = shelvedBy(undefined, [...actors, ...cast]);
  const system = {
    ...opening,
    ...inFront(command),
    game: played.id,
    roles: actors,
    shelved,
    cast,
    openCasting: !isOwned,
  };
  for (const each of allGames()) Object.assign(system, each.adoptScenario?.(actors));
  if (mandate()) await (blank ? current.update({ system }) : createNight(t("Night.name"), system));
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
  const replaced = nightsInPlay().find((each) => each.id === command.replaces && each !== currentNight());
  await replaced?.update({ name: unfinishedName(replaced.system), system: { number: 0 } });
  return { ok: true, id: command.id };
}
