// The chat cards that follow from a step. Their ids come from the step's, so posting twice changes nothing.
import { createCard, type CardData } from "../../foundry/cards.ts";
import { escapeHTML, t } from "../../foundry/text.ts";
import type { Step } from "../../referee/steps.ts";
import type { GameEvent, RollEvent } from "../../rules/scream/events.ts";
import type { Table } from "../../rules/scream/table.ts";
import { describeEvent } from "../views/describe.ts";
import { withGMs } from "./world.ts";

const POSTED = ["hope", "move", "fate", "offer", "ask", "credits"] as const;

type Posted = Extract<GameEvent, { type: (typeof POSTED)[number] }>;

function isPosted(event: GameEvent): event is Posted {
  return POSTED.some((type) => type === event.type);
}

function cardId(stepId: string, event: Posted, index: number): string {
  if (event.type === "offer") return event.offer.id;
  return index === 0 ? stepId : stepId.slice(0, -2) + String(index).padStart(2, "0");
}

function speakerOf(event: Posted): CardData["speaker"] {
  // Never the Horror actor's name, which the living have yet to learn.
  if (event.type === "move") return { alias: t("TheHorror") };
  if (event.type === "ask" || event.type === "credits") return { alias: t("TheGM") };
  const { actor, name } = event.type === "offer" ? event.offer : event;
  return { actor, alias: name };
}

export function cardFor(stepId: string, event: Posted, index: number): CardData {
  const { type, edits, players, ...system } = { edits: [], players: null, ...event };
  const content = `<p>${escapeHTML(describeEvent(event))}</p>`;
  return {
    _id: cardId(stepId, event, index),
    type,
    system,
    speaker: speakerOf(event),
    content,
    whisper: players ? withGMs(players) : [],
  };
}

function findCard(id: string, type: string): ChatMessage | undefined {
  const message = game.messages.get(id);
  return message?.type === type ? message : undefined;
}

/** The roller posts this card, so one that is missing was deleted, and stays so. */
async function updateRollCard(
  { roll: reported, change }: RollEvent,
  undone: boolean,
  table: Table,
): Promise<void> {
  const restored = table.night.rolls.find(({ id }) => id === reported.id);
  const roll = undone ? (restored ?? { ...reported, status: "undone" }) : reported;
  const privacy = change === "revealed" ? { whisper: roll.audience, blind: roll.blind } : {};
  await findCard(roll.id, "roll")?.update({
    system: { roll: structuredClone(roll), counted: true },
    ...privacy,
  });
}

async function showEvent(step: Step<GameEvent>, event: Posted, index: number): Promise<void> {
  const card = cardFor(step.undoes ?? step.id, event, index);
  const posted = findCard(card._id, card.type);
  if (event.type === "offer" && event.offer.status !== "open") {
    await posted?.update({ system: { offer: { status: step.undoes ? "open" : event.offer.status } } });
  } else if (step.undoes) await posted?.delete();
  else if (!game.messages.has(card._id)) await createCard(card);
}

export async function postCards(step: Step<GameEvent>, table: Table): Promise<void> {
  for (const [index, event] of step.events.entries()) {
    if (event.type === "roll") await updateRollCard(event, step.undoes !== null, table);
    else if (isPosted(event)) await showEvent(step, event, index);
  }
}

/** This card is a question rather than a record, so it goes when answered. It shares its actor's id. */
export async function showDying(actor: string, name: string, dying: boolean): Promise<void> {
  const posted = findCard(actor, "dying");
  if (!dying) await posted?.delete();
  else if (!posted) {
    const content = `<p>${escapeHTML(t("Dying.title", { name }))}</p>`;
    await createCard({
      _id: actor,
      type: "dying",
      system: { actor, name },
      speaker: { actor, alias: name },
      content,
    });
  }
}
