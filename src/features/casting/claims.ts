// The parts of casting that are Foundry's rather than the rules'.
import * as v from "valibot";
import { activeMap } from "../../foundry/active-map.ts";
import { tokenFlags, type Claim } from "../../foundry/flags.ts";
import { removeTokens, tokensOf } from "../../foundry/scene/remove-tokens.ts";
import { linkedTokens, placeToken } from "../../foundry/scene/tokens.ts";
import { currentGame, isInReach } from "../../night/current.ts";
import type { Command, NightEvent } from "../../night/game.ts";
import { referee } from "../../night/referee.ts";
import { sceneInView } from "../../night/rooms.ts";
import { presentCast } from "../../night/viewer.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { Envelope } from "../../referee/relay.ts";
import type { Step } from "../../referee/steps.ts";
import { requireUncast, requireUnheld } from "../../rules/shared/cast.ts";
import { FILM_COMMANDS } from "../../rules/shared/commands.ts";
import { isSame, objection, parse, type Sender } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

function blankOf({ id, name }: { id: string; name: string }): Actor.CreateData {
  return {
    _id: id,
    name: name.trim(),
    type: currentGame().characterType,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED },
    system: { available: true },
  };
}

/** A character that its player has begun to fill in is kept, and only taken off offer. */
async function withdraw(actor: Actor.Stored): Promise<void> {
  const blank = new Actor.implementation(blankOf(actor));
  const isBlank = actor.items.size === 0 && isSame(actor.toObject().system, blank.toObject().system);
  await (isBlank ? actor.delete() : actor.update({ system: { available: false } }));
}

/** Players may not create actors, so the referee makes a blank one for the command to claim. */
export async function serveNewCharacter(
  command: Command<"newCharacter"> & Envelope,
  sender: Sender,
): Promise<Outcome> {
  const refused = objection(() => {
    parse(v.variant("type", FILM_COMMANDS), command);
    const state = currentGame().readState(Date.now());
    requireUnheld(state);
    requireUncast(state, sender);
  });
  if (refused) return refused;
  if (!game.actors.has(command.id)) await Actor.implementation.create(blankOf(command), { keepId: true });
  return referee.carryOut(command, sender);
}

/** The user's claims that Undo could still reach. */
function claimsOf(user: User): Claim[] {
  return (user.flags[SYSTEM_ID]?.claims ?? []).filter(({ step }) => isInReach(step));
}

async function assign(user: User, character: string, step: string): Promise<void> {
  const earlier = claimsOf(user);
  if (earlier.some((claim) => claim.step === step)) return;
  const claims = [...earlier, { step, former: user.character?.id ?? "" }];
  await user.update({ character, flags: { [SYSTEM_ID]: { claims, watching: false } } });
}

async function unassign(user: User, step: string): Promise<void> {
  const former = claimsOf(user).find((claim) => claim.step === step)?.former;
  await user.update({ character: game.actors.get(former ?? "")?.id ?? null });
}

/** A claimed character becomes its player's assigned one, and steps onto the map. */
export async function finishClaim(
  claim: { actor: string | null },
  { id, sender, undoes }: Step<NightEvent>,
): Promise<void> {
  const actor = game.actors.get(claim.actor ?? "");
  if (!actor) return;
  if (undoes) {
    for (const user of game.users.filter((each) => each.character === actor)) await unassign(user, undoes);
    // The token, and a newly made character, have the id of the step that made them.
    for (const token of linkedTokens(actor))
      if (token.id === undoes || actor.id === undoes) await token.delete();
    if (actor.id === undoes) await withdraw(actor);
    return;
  }
  const user = game.users.get(sender);
  if (user) await assign(user, actor.id, id);
  const map = activeMap();
  if (map) await placeToken(actor, map, id);
}

/** A leaver's token goes with them. A body stays. */
export function finishLeaving({ actor }: { actor: string | null }, step: Step<NightEvent>): Promise<void> {
  return removeTokens(
    tokensOf([actor ?? ""]).filter((token) => !tokenFlags(token).body),
    step,
  );
}

export async function placeCast({ scene: named }: { scene?: string }): Promise<void> {
  const scene = game.scenes.get(named ?? "") ?? sceneInView();
  for (const { id } of presentCast()) {
    const actor = game.actors.get(id);
    if (actor && scene) await placeToken(actor, scene);
  }
}
