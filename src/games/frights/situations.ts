// The referee throws both pools itself, in its turn, because the monster's may shrink while an answer waits.
import { createCard, findCard, showCard, type CardData } from "../../ui/cards.ts";
import { throwDice } from "../../foundry/dice.ts";
import { diceLanded } from "../../foundry/dice-so-nice.ts";
import { paragraph, t } from "../../foundry/i18n.ts";
import { referee } from "../../night/referee.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { Step } from "../../referee/steps.ts";
import { FACES } from "../../rules/frights/contest.ts";
import type { RoundEvent } from "../../rules/frights/state.ts";
import { refusal, type Sender } from "../../rules/shared/rules.ts";
import type { NightEvent } from "../../rules/games.ts";
import { describeFrights } from "./words.ts";

type Sent = { id: string; dice?: unknown; blind?: unknown };

function chaseCard({ chase }: RoundEvent): CardData {
  const { card, actor, name, monsterName, audience } = chase;
  const content = paragraph(t("Frights.faces", { name, monster: monsterName }));
  return {
    _id: card ?? "",
    type: "chase",
    system: { chase },
    speaker: { actor, alias: name },
    content,
    whisper: audience,
  };
}

/** Call in the referee's turn. The card comes first, so that the dice are seen before their damage. */
export async function resolveSituation(sent: Sent, sender: Sender): Promise<Outcome> {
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
    rolls: [ours.roll, theirs.roll],
    blind: sent.blind === true,
  });
  await diceLanded(sent.id);
  const outcome = await referee.carryOut(command, sender);
  if (!outcome.ok) await message?.delete();
  return outcome;
}

export async function postFrightsCards({ events, undoes }: Step<NightEvent>): Promise<void> {
  const undone = undoes !== null;
  for (const event of events) {
    if (event.type === "threat") {
      const { type, ...system } = event;
      const content = paragraph(describeFrights(event));
      await showCard(undone, {
        _id: event.threat,
        type,
        system,
        speaker: { alias: event.monsterName },
        content,
      });
    } else if (event.type === "round") {
      await showCard(undone, chaseCard(event));
      await findCard(event.continues ?? "", "chase")?.update({ system: { continued: !undone } });
    } else if (event.type === "break") {
      await findCard(event.chase.card ?? "", "chase")?.update({ system: { brokenOff: !undone } });
    }
  }
}
