// The parts of casting that are Foundry's rather than the rules'.
import { placeToken } from "../../foundry/tokens.ts";
import type { Step } from "../../referee/steps.ts";
import { objection, parse, type Refusal, type Sender } from "../../rules/game.ts";
import { requireUncast } from "../../rules/scream/casting.ts";
import { CommandSchema } from "../../rules/scream/commands.ts";
import type { GameEvent } from "../../rules/scream/events.ts";
import { castOf } from "../../rules/scream/seats.ts";
import { readTable } from "./world.ts";

export function whyNoNewCharacter(command: unknown, sender: Sender): Refusal | null {
  return objection(() => {
    parse(CommandSchema, command);
    requireUncast(readTable(), sender);
  });
}

/** Players may not create actors, so the referee makes a blank one for the command to claim. */
export async function prepareNewCharacter(command: { id: string; name: string }): Promise<void> {
  if (game.actors.has(command.id)) return;
  await Actor.implementation.create(
    {
      _id: command.id,
      name: command.name.trim(),
      type: "character",
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED },
      system: { available: true },
    },
    { keepId: true },
  );
}

/** A claimed Character becomes its player's assigned one, and steps onto the map. */
export async function finishClaim({ events, sender, undoes }: Step<GameEvent>): Promise<void> {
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
  for (const { id, side } of castOf(readTable())) {
    const actor = game.actors.get(id);
    if (actor && side === "living") await placeToken(actor, scene);
  }
}
