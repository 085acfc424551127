// The referee throws both pools itself, in its turn, because the monster's may shrink while an answer waits.
import { chosenPrivacy, throwDice } from "../../foundry/dice.ts";
import { diceLanded } from "../../foundry/dice-so-nice.ts";
import { isReceipted } from "../../night/current.ts";
import type { Command, CommandHandlers } from "../../night/game.ts";
import { referee } from "../../night/referee.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { Envelope } from "../../referee/relay.ts";
import { LOG_LENGTH } from "../../referee/steps.ts";
import { FACES } from "../../rules/frights/contest.ts";
import { refusal, type Sender } from "../../rules/shared/rules.ts";
import { createCard, findCard } from "../../ui/cards.ts";
import { ChaseCard } from "./chat/cards.ts";
import { chaseCard } from "./events.ts";

type Situation = Command<"situation" | "push">;

function withPrivacy<Given extends Situation>(command: Given): Given {
  const { audience, blind } = chosenPrivacy();
  return { ...command, audience, blind };
}

/** The card comes first, so that the dice are seen before their damage. */
async function throwAndCarryOut(
  sent: Situation & Envelope & { blind?: unknown },
  sender: Sender,
): Promise<Outcome> {
  if (sent.dice && !sender.isGM) return refusal("diceGmOnly");
  const trial = referee.preview(sent, sender);
  if (!("reason" in trial) || trial.reason !== "needsDice") return referee.carryOut(sent, sender);

  const ours = await throwDice(Number(trial.details.character), FACES);
  const theirs = await throwDice(Number(trial.details.monster), FACES);
  const command = { ...sent, dice: { character: ours.faces, monster: theirs.faces } };
  const step = referee.preview(command, sender);
  if ("reason" in step) return step;
  const [event] = step.events;
  if (event?.type !== "round") throw new Error("A round must be its command's first event.");

  // A referee that was lost at this point left a card for dice that never counted.
  await findCard(sent.id, "chase")?.delete();
  const message = await createCard({
    ...chaseCard(event),
    system: { chase: event.chase, pending: true },
    rolls: [ours.roll, theirs.roll],
    blind: sent.blind === true,
  });
  await diceLanded(sent.id);
  const outcome = await referee.carryOut(command, sender);
  if (!outcome.ok) await message?.delete();
  return outcome;
}

/** In the referee's turn no dice are in the air, so a card that is still pending was left by a referee that was lost. */
export async function sweepPendingCards(): Promise<void> {
  for (const message of game.messages.contents.slice(-LOG_LENGTH)) {
    if (!(message.system instanceof ChaseCard) || !message.system.stored.pending) continue;
    await (isReceipted(message.id) ? message.update({ system: { pending: false } }) : message.delete());
  }
}

export const FRIGHTS_COMMANDS: CommandHandlers = {
  situation: { complete: withPrivacy, serve: throwAndCarryOut },
  push: { complete: withPrivacy, serve: throwAndCarryOut },
};
