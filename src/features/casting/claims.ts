// The parts of casting that are Foundry's rather than the rules'.
import * as v from "valibot";
import { placeToken } from "../../foundry/scene/tokens.ts";
import type { Step } from "../../referee/steps.ts";
import { castOf, requireUncast } from "../../rules/shared/cast.ts";
import { objection, parse, type Refusal, type Sender } from "../../rules/shared/rules.ts";
import type { NightEvent } from "../../rules/games.ts";
import { FILM_COMMANDS } from "../../rules/shared/commands.ts";
import { isPresent, readCompany } from "../../night/table.ts";
import { currentGame } from "../../night/world.ts";

export function whyNoNewCharacter(command: unknown, sender: Sender): Refusal | null {
  return objection(() => {
    parse(v.variant("type", FILM_COMMANDS), command);
    requireUncast(readCompany(), sender);
  });
}

/** Players may not create actors, so the referee makes a blank one for the command to claim. */
export async function prepareNewCharacter(command: { id: string; name: string }): Promise<void> {
  if (game.actors.has(command.id)) return;
  await Actor.implementation.create(
    {
      _id: command.id,
      name: command.name.trim(),
      type: currentGame() === "frights" ? "frightsCharacter" : "character",
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED },
      system: { available: true },
    },
    { keepId: true },
  );
}

/** A claimed Character becomes its player's assigned one, and steps onto the map. */
export async function finishClaim({ events, sender, undoes }: Step<NightEvent>): Promise<void> {
  const claim = events.find((event) => event.type === "note" && event.note === "claim");
  const actor = game.actors.get(claim?.type === "note" ? (claim.actor ?? "") : "");
  if (!actor) return;
  if (undoes) {
    for (const user of game.users.filter((each) => each.character === actor))
      await user.update({ character: null });
    return;
  }
  await game.users.get(sender)?.update({ character: actor.id });
  if (game.scenes.active) await placeToken(actor, game.scenes.active);
}

export async function placeCast(scene: Scene): Promise<void> {
  for (const { id } of castOf(readCompany()).filter(isPresent)) {
    const actor = game.actors.get(id);
    if (actor) await placeToken(actor, scene);
  }
}
