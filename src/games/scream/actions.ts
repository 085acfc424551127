// The buttons that do more than send a command: most of them first ask for the rest of it.
import { sendOrWarn, warnIfRefused } from "../../night/commands.ts";
import type { Command } from "../../night/game.ts";
import { HOPE_RULES, type HopeTrigger } from "../../rules/scream/hope.ts";
import { takesTarget } from "../../rules/scream/roll-effects.ts";
import type { Skill } from "../../rules/scream/skills.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { ActionHandlers } from "../../ui/actions.ts";
import { openSheet } from "../../ui/windows.ts";
import { RollCard } from "./chat/roll.ts";
import { askWhisper } from "./chat/whisper.ts";
import { answerLoner } from "./choices/alone.ts";
import { toggleStopping } from "./choices/seat.ts";
import { chooseMove, drawMove } from "./choose-move.ts";
import { countRoll } from "./commands.ts";
import { aimAndRoll } from "./dialogs/aim.ts";
import { askForDice, askNewSkill } from "./dialogs/directing.ts";
import { askEscapeTerms, askLastWords } from "./dialogs/fate.ts";
import { askWhoTakes } from "./dialogs/give.ts";
import { followCheck, followHope } from "./journal-links.ts";

type ScreamAction =
  | { type: "chooseMove"; move: string; seat: string }
  | { type: "drawMove"; seat: string }
  | { type: "toggleStopping"; owed: string }
  | { type: "declineAlone"; actor: string }
  | { type: "enterDice"; actor?: string | undefined; skill?: Skill }
  | { type: "countRoll"; message: string }
  | { type: "askNewSkill"; roll: string }
  | { type: "checkLink"; skill: Skill; actor: string | null }
  | { type: "hopeLink"; trigger: HopeTrigger; actor: string | null }
  | { type: "openGear"; actor: string; gear: string }
  | { type: "whisper" }
  | { type: "tour" };

declare module "../../ui/actions.ts" {
  interface Actions {
    scream: ScreamAction;
  }
}

export const SCREAM_ACTIONS: ActionHandlers<
  ScreamAction | Command<"roll" | "spendHope" | "acceptDeath" | "giveGear">
> = {
  roll: ({ skill, ...rest }) =>
    takesTarget(skill) ? aimAndRoll({ ...rest, skill }) : sendOrWarn({ ...rest, skill }),
  spendHope: (command) =>
    HOPE_RULES[command.move].effect === "escape" && !command.offer
      ? askEscapeTerms(command)
      : sendOrWarn(command),
  acceptDeath: askLastWords,
  giveGear: askWhoTakes,
  openGear: ({ actor, gear }) => openSheet(game.actors.get(actor)?.items.get(gear)),
  enterDice: askForDice,
  toggleStopping({ owed }) {
    toggleStopping(owed);
  },
  declineAlone({ actor }) {
    answerLoner(actor);
  },
  chooseMove: ({ move, seat }) => chooseMove(move, seat),
  drawMove: ({ seat }) => drawMove(seat),
  askNewSkill: ({ roll }) => askNewSkill(roll),
  checkLink: ({ skill, actor }) => followCheck(skill, actor),
  hopeLink: ({ trigger, actor }) => followHope(trigger, actor),
  whisper: askWhisper,
  tour: () => game.tours.get(`${SYSTEM_ID}.${game.user.isGM ? "gm" : "player"}`)?.start(),

  async countRoll({ message }) {
    const card: unknown = game.messages.get(message)?.system;
    if (card instanceof RollCard) warnIfRefused(await countRoll(card.stored.roll));
  },
};
