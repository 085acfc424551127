// The chat cards that follow from a step. Their ids come from the step's, so posting twice changes nothing.
import { findCard, showCard, type CardData } from "../../../ui/cards.ts";
import { paragraph, t } from "../../../foundry/i18n.ts";
import { withGMs } from "../../../night/world.ts";
import type { Step } from "../../../referee/steps.ts";
import type { NightEvent } from "../../../rules/games.ts";
import type { ScreamEvent, RollEvent } from "../../../rules/scream/events.ts";
import type { ScreamState } from "../../../rules/scream/state.ts";
import { describeEvent } from "../views/describe.ts";

const POSTED = ["hope", "move", "fate", "offer", "ask"] as const;

type Posted = Extract<ScreamEvent, { type: (typeof POSTED)[number] }>;

function isPosted(event: NightEvent): event is Posted {
  return POSTED.some((type) => type === event.type);
}

function cardId(stepId: string, event: Posted, index: number): string {
  if (event.type === "offer") return event.offer.id;
  return index === 0 ? stepId : stepId.slice(0, -2) + String(index).padStart(2, "0");
}

function speakerOf(event: Posted): CardData["speaker"] {
  // Never the Horror actor's name, which the living have yet to learn.
  if (event.type === "move") return { alias: t("TheHorror") };
  if (event.type === "ask") return { alias: t("TheGM") };
  const { actor, name } = event.type === "offer" ? event.offer : event;
  return { actor, alias: name };
}

export function cardFor(stepId: string, event: Posted, index: number): CardData {
  const { type, edits, players, ...system } = { edits: [], players: null, ...event };
  const content = paragraph(describeEvent(event));
  return {
    _id: cardId(stepId, event, index),
    type,
    system,
    speaker: speakerOf(event),
    content,
    whisper: players ? withGMs(players) : [],
  };
}

/** The roller posts this card, so one that is missing was deleted, and stays so. */
async function updateRollCard(
  { roll: reported, change }: RollEvent,
  undone: boolean,
  state: ScreamState,
): Promise<void> {
  const restored = state.night.rolls.find(({ id }) => id === reported.id);
  const roll = undone ? (restored ?? { ...reported, status: "undone" }) : reported;
  const privacy = change === "revealed" ? { whisper: roll.audience, blind: roll.blind } : {};
  await findCard(roll.id, "roll")?.update({
    system: { roll: structuredClone(roll), counted: true },
    ...privacy,
  });
}

async function showEvent(step: Step<NightEvent>, event: Posted, index: number): Promise<void> {
  const card = cardFor(step.undoes ?? step.id, event, index);
  if (event.type === "offer" && event.offer.status !== "open") {
    await findCard(card._id, card.type)?.update({
      system: { offer: { status: step.undoes ? "open" : event.offer.status } },
    });
  } else await showCard(step.undoes !== null, card);
}

export async function postCards(step: Step<NightEvent>, state: ScreamState): Promise<void> {
  for (const [index, event] of step.events.entries()) {
    if (event.type === "roll") await updateRollCard(event, step.undoes !== null, state);
    else if (isPosted(event)) await showEvent(step, event, index);
  }
}

/** This card is a question rather than a record, so it goes when answered. It shares its actor's id. */
export async function showDying(actor: string, name: string, dying: boolean): Promise<void> {
  const content = paragraph(t("Dying.title", { name }));
  await showCard(!dying, {
    _id: actor,
    type: "dying",
    system: { actor, name },
    speaker: { actor, alias: name },
    content,
  });
}
