import * as v from "valibot";
// A night belongs to its scenario. Opening another puts the current Night aside as it is, and going back takes it up
// again. The referee does both in its turn, so that no command falls between two Nights.
import { uniqueName } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { createNight, ensureNight } from "../../night/commit.ts";
import {
  currentGame,
  currentNight,
  filmTitle,
  nightsInPlay,
  unfinishedName,
  type NightActor,
} from "../../night/current.ts";
import type { CommandHandlers } from "../../night/game.ts";
import { skipStep } from "../../night/referee.ts";
import { allGames, gameNamed } from "../../night/registry.ts";
import { hasPlay, storyOf } from "../../night/story.ts";
import type { Outcome } from "../../referee/referee.ts";
import { stepsOf } from "../../referee/stored-log.ts";
import { castOf, playerOf, requireGM, type Role } from "../../rules/shared/cast.ts";
import type { Written } from "../../rules/shared/commands.ts";
import { attempt, CommandId, parse, refusal, type Refusal, type Sender } from "../../rules/shared/rules.ts";

/** Longer than an import takes, and short enough to wait out if its tab has closed. */
const RESERVATION_MS = 30_000;

const Opening = v.object({
  scenario: v.string(),
  title: v.string(),
  game: v.string(),
  actors: v.array(v.string()),
  imported: v.array(v.string()),
  scene: v.string(),
  journal: v.string(),
});

const ShelfSchema = v.variant("type", [
  v.object({ type: v.literal("reserveShelf"), id: CommandId, reserved: v.boolean() }),
  v.object({
    type: v.literal("openNight"),
    id: CommandId,
    /** The Night to take up again. Without one, a new one begins. */
    night: v.nullish(v.string()),
    opening: v.optional(Opening),
    keepCast: v.optional(v.boolean(), false),
    /** A Night that starting over has made a thing of the past. */
    replaces: v.nullish(v.string()),
  }),
]);

type OpenNight = Extract<v.InferOutput<typeof ShelfSchema>, { type: "openNight" }>;

declare module "../../night/game.ts" {
  interface Commands {
    shelf: Written<typeof ShelfSchema>;
  }
}

let reservedUntil = 0;

function currentCast(): Role[] {
  return castOf(currentGame().readState(Date.now()));
}

/** A Night on which nothing has happened is used for the first scenario, rather than put aside. */
function isBlank(night: NightActor): boolean {
  return night.system.scenario === "" && night.system.roles.length === 0 && !hasPlay(storyOf(night));
}

/** Its cast is fixed, or it would gain every character that the players take on meanwhile. */
async function putAside(night: NightActor): Promise<void> {
  const name = uniqueName(game.actors, t("Night.asideName", { title: filmTitle(night.system) }));
  const cast = currentCast().map(({ id }) => id);
  await night.update({
    name,
    system: { cast, openCasting: false, scene: game.scenes.active?.id ?? night.system.scene },
  });
}

/** The actors of every other Night, which this one's casting leaves alone. */
function shelvedBy(night: NightActor | undefined, own: readonly string[]): string[] {
  const others = nightsInPlay().flatMap((each) =>
    each === night ? each.system.shelved : [...each.system.roles, ...each.system.cast],
  );
  return [...new Set(others)].filter((id) => !own.includes(id));
}

async function takeUp(night: NightActor, { opening }: OpenNight): Promise<void> {
  const current = currentNight();
  const roles = opening?.actors ?? night.system.roles;
  const shelved = shelvedBy(night, [...roles, ...night.system.cast]);
  const system = {
    roles,
    shelved,
    ...(opening && { scenario: opening.scenario, imported: opening.imported, journal: opening.journal }),
  };
  if (!current || night === current) {
    await night.update({ system });
    return;
  }
  await putAside(current);
  const last = stepsOf(night.system).at(-1);
  if (last) await skipStep(last);
  await night.update({ name: t("Night.name"), system: { ...system, number: current.system.number + 1 } });
  for (const role of currentCast()) {
    const user = game.users.get(playerOf(role) ?? "");
    if (user && !currentCast().some(({ assignedTo }) => assignedTo === user.id))
      await user.update({ character: role.id });
  }
}

/** No character is reset: a new scenario's are as they were written, and a cast that is kept stays as it is. */
async function begin(
  { id, keepCast }: OpenNight,
  { actors, ...opening }: v.InferOutput<typeof Opening>,
): Promise<void> {
  const [current, played] = [await ensureNight(), gameNamed(opening.game)];
  const kept =
    keepCast && played === currentGame() ? currentCast().filter((each) => played.isPresent(each)) : [];
  const cast = kept.map((each) => each.id);
  const isOwned = Object.values(played.readState(Date.now()).characters).some(
    (each) => playerOf(each) !== null,
  );
  const blank = isBlank(current);
  if (!blank) await putAside(current);
  const shelved = shelvedBy(undefined, [...actors, ...cast]);
  const system = { ...opening, game: played.id, roles: actors, shelved, cast, openCasting: !isOwned };
  for (const each of allGames()) Object.assign(system, each.adoptScenario?.(actors));
  await (blank
    ? current.update({ system: { ...system, film: id } })
    : createNight(t("Night.name"), system, id));
}

async function openNight(command: OpenNight): Promise<Refusal | null> {
  // The film of a night that begins has the command's id, so a command that is sent again finds it.
  const night = nightsInPlay().find(({ id, system }) => id === command.night || system.film === command.id);
  if (night) await takeUp(night, command);
  else if (command.opening) await begin(command, command.opening);
  else return refusal("stale");
  const replaced = nightsInPlay().find((each) => each.id === command.replaces && each !== currentNight());
  await replaced?.update({ name: unfinishedName(replaced.system), system: { number: 0 } });
  return null;
}

async function serve(sent: unknown, sender: Sender): Promise<Outcome> {
  const command = attempt(() => {
    requireGM(sender);
    return parse(ShelfSchema, sent);
  });
  if ("reason" in command) return command;
  if (command.type === "openNight")
    return (await openNight(command)) ?? { ok: true, id: currentNight()?.id ?? "" };
  if (command.reserved && Date.now() < reservedUntil) return refusal("shelfInUse");
  reservedUntil = command.reserved ? Date.now() + RESERVATION_MS : 0;
  return { ok: true, id: "shelf" };
}

export const SHELF_COMMANDS: CommandHandlers = { reserveShelf: { serve }, openNight: { serve } };
