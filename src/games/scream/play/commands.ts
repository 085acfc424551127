// Sends requests to the referee. Those that need dice roll them here, on the sender's own message.
import { createCard, type CardData } from "../../../ui/cards.ts";
import { chosenPrivacy, enterDice, throwDice } from "../../../foundry/dice.ts";
import { newerWorld } from "../../../foundry/format.ts";
import { hasReferee, me } from "../../../foundry/socket.ts";
import { requestRedraw } from "../../../foundry/redraw.ts";
import { diceLanded } from "../../../foundry/dice-so-nice.ts";
import { paragraph, t } from "../../../foundry/i18n.ts";
import { warnIfRefused } from "../../../night/orders.ts";
import { link, referee } from "../../../night/referee.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { refusal } from "../../../rules/shared/rules.ts";
import type { Request } from "../../../rules/scream/commands.ts";
import { unstruckRows } from "../../../rules/scream/hope-moves.ts";
import { DIE_FACES } from "../../../rules/scream/skills.ts";
import type { SkillRoll } from "../../../rules/scream/state.ts";
import { skillName } from "../views/names.ts";
import { readScream } from "../state.ts";

/** `dice` is for a GM entering physical dice. */
export type RollRequest = Omit<Extract<Request, { type: "roll" }>, "dice" | "audience" | "blind"> & {
  dice?: number[];
};
export type Order = Exclude<Request, { type: "roll" }> | RollRequest;

/** Stands in for dice that are yet to be thrown, when asking the rules whether they may be. */
export const ANY_DICE = [1, 1];

const underWay = new Set<string>();

export function isUnderWay(id: string): boolean {
  return underWay.has(id);
}

/** The card comes first, so that the dice are seen before their consequences. */
async function sendWithCard(
  command: { id: string },
  card: CardData,
  keepIfUnheard: boolean,
): Promise<Outcome> {
  const locked = newerWorld();
  if (locked) return locked;
  underWay.add(command.id);
  try {
    const message = await createCard(card);
    if (!message) return refusal("notSaved");
    await diceLanded(command.id);
    const outcome = await link.send(command);
    if (outcome.ok) return outcome;
    if (keepIfUnheard && ["noReferee", "noAnswer"].includes(outcome.reason))
      return { ok: true, id: command.id };
    if (game.messages.has(command.id)) await message.delete();
    return outcome;
  } finally {
    underWay.delete(command.id);
    requestRedraw();
  }
}

function previewRoll(command: object): SkillRoll | Outcome {
  const step = referee.preview(command, me());
  if ("reason" in step) return step;
  const [event] = step.events;
  if (event?.type !== "roll") throw new Error("A roll must be its command's first event.");
  return event.roll;
}

async function rollSkill(request: RollRequest, id: string): Promise<Outcome> {
  if (request.dice && !game.user.isGM) return refusal("diceGmOnly");
  const { whisper, blind, audience } = chosenPrivacy();
  const command = { ...request, id, audience, blind, dice: request.dice ?? ANY_DICE };
  const planned = previewRoll(command);
  if ("ok" in planned) return planned;

  const { actor, name, skill, modifier } = planned;
  const thrown = request.dice
    ? await enterDice(request.dice, modifier)
    : await throwDice(2, DIE_FACES, modifier);
  command.dice = thrown.faces;
  const card: CardData = {
    _id: id,
    type: "roll",
    system: { roll: { ...planned, dice: thrown.faces, status: "open", effect: "none" }, counted: false },
    speaker: { actor, alias: name },
    content: paragraph(t("Roll.summary", { name, skill: skillName(skill) })),
    rolls: [thrown.roll],
    whisper,
    blind,
  };
  return sendWithCard(command, card, true);
}

/** Gives the referee a roll that was made while there was none. */
export function countRoll({
  id,
  actor,
  skill,
  dice,
  target,
  gear,
  audience,
  blind,
}: SkillRoll): Promise<Outcome> {
  const command = { type: "roll", id, actor, skill, dice, target, gear, audience, blind };
  return link.send(command);
}

async function rollFightingChance(
  request: Order & { die?: number | null | undefined },
  id: string,
): Promise<Outcome> {
  if (!hasReferee()) return refusal("noReferee");
  if (request.die && !game.user.isGM) return refusal("diceGmOnly");
  const rows = unstruckRows(readScream());
  const command = { ...request, id, die: request.die ?? rows[0] };
  const step = referee.preview(command, me());
  if ("reason" in step) return step;
  const [event] = step.events;
  if (request.die || event?.type !== "hope") return link.send(command);

  const { cardFor } = await import("../chat/post.ts");
  const rolls: Roll[] = [];
  do {
    const { roll, faces } = await throwDice(1, DIE_FACES);
    rolls.push(roll);
    command.die = faces[0];
  } while (!rows.includes(command.die ?? 0));
  return sendWithCard(
    command,
    { ...cardFor(id, { ...event, result: command.die ?? null }, 0), rolls },
    false,
  );
}

/** A Move acts on the scene that its player is looking at, unless it names another. */
export function inViewedScene(order: Order): Order {
  const staged = order.type === "horrorMove" || order.type === "freeMove";
  return staged ? { ...order, scene: order.scene ?? game.scenes.viewed?.id } : order;
}

export function run(order: Order): Promise<Outcome> {
  const id = foundry.utils.randomID();
  if (order.type === "roll") return rollSkill(order, id);
  if (order.type === "spendHope" && order.move === "aFightingChance") return rollFightingChance(order, id);
  return link.send({ ...inViewedScene(order), id });
}

export async function runOrWarn(order: Order): Promise<Outcome> {
  return warnIfRefused(await run(order));
}
