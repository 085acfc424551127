// The commands that need more than sending. Dice are thrown here, on the sender's own message.
import { chosenPrivacy, enterDice, throwDice } from "../../foundry/dice.ts";
import { diceLanded } from "../../foundry/dice-so-nice.ts";
import { newerWorld } from "../../foundry/format.ts";
import { paragraph } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import { send } from "../../night/commands.ts";
import type { Command, CommandHandlers } from "../../night/game.ts";
import { relay } from "../../night/referee.ts";
import { viewerOf } from "../../night/viewer.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { Envelope } from "../../referee/relay.ts";
import { movesThat } from "../../rules/scream/hope.ts";
import { unstruckRows } from "../../rules/scream/hope-moves.ts";
import { openRolls } from "../../rules/scream/rolls.ts";
import { DIE_FACES } from "../../rules/scream/skills.ts";
import type { SkillRoll } from "../../rules/scream/state.ts";
import { refusal } from "../../rules/shared/rules.ts";
import { createCard, type CardData } from "../../ui/cards.ts";
import { cardFor } from "./chat/post.ts";
import { skillName } from "./names.ts";
import { readScream } from "./state.ts";

const ANY_DICE = [1, 1];

const underWay = new Set<string>();

export function isUnderWay(id: string): boolean {
  return underWay.has(id);
}

/** The card comes first, so that the dice are seen before their consequences. */
async function sendWithCard(command: Envelope, card: CardData, keepIfUnheard: boolean): Promise<Outcome> {
  const locked = newerWorld();
  if (locked) return locked;
  underWay.add(command.id);
  try {
    const message = await createCard(card);
    if (!message) return refusal("notSaved");
    await diceLanded(command.id);
    const outcome = await relay.send(command);
    if (outcome.ok) return outcome;
    if (keepIfUnheard && (outcome.reason === "noReferee" || outcome.reason === "noAnswer")) {
      if (game.messages.has(command.id)) await message.update({ system: { unheard: true } });
      return { ok: true, id: command.id };
    }
    if (game.messages.has(command.id)) await message.delete();
    return outcome;
  } finally {
    underWay.delete(command.id);
    requestRedraw();
  }
}

async function sendRoll(given: Command<"roll"> & Envelope): Promise<Outcome> {
  if (given.dice && !game.user.isGM) return refusal("diceGmOnly");
  const { whisper, blind, audience } = chosenPrivacy();
  const command = { ...given, audience, blind, dice: given.dice ?? ANY_DICE };
  const foreseen = viewerOf("scream").foresee(command);
  if (!foreseen.ok) return foreseen;
  const [event] = foreseen.events;
  if (event?.type !== "roll") throw new Error("A roll must be its command's first event.");

  const { actor, name, skill, modifier } = event.roll;
  const { roll, faces: dice } = await (given.dice
    ? enterDice(given.dice, modifier)
    : throwDice(2, DIE_FACES, modifier));
  const card: CardData = {
    _id: command.id,
    type: "roll",
    system: { roll: { ...event.roll, id: command.id, dice, status: "open", effect: "none" }, counted: false },
    speaker: { actor, alias: name },
    content: paragraph(t("Roll.summary", { name, skill: skillName(skill) })),
    rolls: [roll],
    whisper,
    blind,
  };
  return sendWithCard(Object.assign(command, { dice }), card, true);
}

/** A Move is struck by a die, which is thrown again until it names a row that is left. */
async function sendSpend(given: Command<"spendHope"> & Envelope): Promise<Outcome> {
  if (!movesThat("strikeMove").includes(given.move)) return relay.send(given);
  if (given.die) return game.user.isGM ? relay.send(given) : refusal("diceGmOnly");
  const viewer = viewerOf("scream");
  const rows: number[] = unstruckRows(viewer.state);
  const command = { ...given, die: rows[0] };
  const foreseen = viewer.unavailable ?? viewer.foresee(command);
  if (!foreseen.ok) return foreseen;
  const [event] = foreseen.events;
  if (event?.type !== "hope") throw new Error("The HOPE spent must be its command's first event.");

  const rolls: Roll[] = [];
  do {
    const { roll, faces } = await throwDice(1, DIE_FACES);
    rolls.push(roll);
    command.die = faces[0];
  } while (!rows.includes(command.die ?? 0));
  return sendWithCard(
    command,
    { ...cardFor(command.id, { ...event, result: command.die ?? null }, 0), rolls },
    false,
  );
}

export const SCREAM_COMMANDS: CommandHandlers = {
  roll: { trialDice: () => ({ dice: ANY_DICE }), send: sendRoll, worksWithoutGM: true },
  spendHope: { trialDice: () => ({ die: unstruckRows(viewerOf("scream").state)[0] }), send: sendSpend },
};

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
  return relay.send(command);
}

/** Foundry's own "Reveal To Everyone" must reveal the roll to the rules too. */
export function followReveal(message: ChatMessage, changes: object): void {
  if (!relay.isReferee || !("whisper" in changes) || message.whisper.length > 0) return;
  const roll = openRolls(readScream()).find(({ id }) => id === message.id);
  if (roll && roll.audience.length > 0) inBackground(send({ type: "revealRoll", roll: roll.id }));
}
