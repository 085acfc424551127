// The chat cards that follow from a step. Their ids come from the step's, so posting twice changes nothing.
import { paragraph } from "../../../foundry/html.ts";
import { sentences, t } from "../../../foundry/i18n.ts";
import { eventHandler } from "../../../night/events.ts";
import type { NightEvent } from "../../../night/game.ts";
import { withGMs } from "../../../night/roles.ts";
import type { Step } from "../../../referee/steps.ts";
import type {
  AskEvent,
  FateEvent,
  HopeEvent,
  MoveEvent,
  OfferEvent,
  RollEvent,
} from "../../../rules/scream/events.ts";
import type { Role } from "../../../rules/shared/cast.ts";
import { findCard, showCard, type CardData } from "../../../ui/cards.ts";
import { describeMove } from "../describe.ts";
import { areMoveNamesOpen } from "../settings.ts";
import { readScream } from "../state.ts";

type Posted = HopeEvent | MoveEvent | FateEvent | OfferEvent | AskEvent;

function cardId(stepId: string, event: Posted, index: number): string {
  if (event.type === "offer") return event.offer.id;
  return index === 0 ? stepId : stepId.slice(0, -2) + String(index).padStart(2, "0");
}

function speakerOf(event: Posted): CardData["speaker"] {
  // Never the Horror actor's name, which the living have yet to learn.
  if (event.type === "move") return "TheHorror";
  if (event.type === "ask") return "TheGM";
  const { actor, name } = event.type === "offer" ? event.offer : event;
  return { actor, alias: name };
}

export function cardFor(stepId: string, event: Posted, index: number): CardData {
  const { type, edits, players, group, ...system } = { edits: [], group: [], players: null, ...event };
  // These words are everyone's, whoever posts them.
  const words =
    event.type === "move"
      ? sentences(describeMove(event, areMoveNamesOpen()), event.narration)
      : eventHandler(event).describe(event);
  const content = paragraph(words);
  const whisper = players ? withGMs(players) : [];
  return { _id: cardId(stepId, event, index), type, system, speaker: speakerOf(event), content, whisper };
}

export function postCard(event: Posted, { id, undoes, events }: Step<NightEvent>): Promise<void> {
  return showCard(undoes !== null, cardFor(undoes ?? id, event, events.indexOf(event)));
}

export async function closeOfferCard({ offer }: OfferEvent, { undoes }: Step<unknown>): Promise<void> {
  await findCard(offer.id, "offer")?.update({
    system: { offer: { status: undoes ? "open" : offer.status } },
  });
}

/** The roller posts this card, so one that is missing was deleted, and stays so. */
export async function updateRollCard(
  { roll: reported, change }: RollEvent,
  { undoes }: Step<unknown>,
): Promise<void> {
  const restored = undoes ? readScream().night.rolls.find(({ id }) => id === reported.id) : reported;
  const roll = restored ?? { ...reported, status: "undone" };
  const privacy = change === "revealed" ? { whisper: roll.audience, blind: roll.blind } : {};
  await findCard(roll.id, "roll")?.update({
    system: { roll: structuredClone(roll), counted: true },
    ...privacy,
  });
}

/** This card is a question rather than a record, so it goes when answered. It shares its actor's id. */
export function showDying({ id: actor, name }: Role, dying: boolean): Promise<void> {
  const content = paragraph(t("Dying.title", { name }));
  return showCard(!dying, {
    _id: actor,
    type: "dying",
    system: { actor, name },
    speaker: { actor, alias: name },
    content,
  });
}
