// The one way to send a command.
import { explain, t, warn } from "../foundry/i18n.ts";
import type { Outcome } from "../referee/referee.ts";
import type { Words } from "../rules/shared/words.ts";
import type { Draft, PromptSpec } from "../ui/prompt-spec.ts";
import { currentGame } from "./current.ts";
import type { Command } from "./game.ts";
import { relay } from "./referee.ts";
import { commandHandler } from "./registry.ts";
import { currentViewer } from "./viewer.ts";

/** Resolves once this client shows the change, or with the reason that there was none. */
export function send(given: Command): Promise<Outcome> {
  const handler = commandHandler(given);
  const command = { ...(handler.complete?.(given) ?? given), id: foundry.utils.randomID() };
  return handler.send?.(command) ?? relay.send(command);
}

export function warnIfRefused(outcome: Outcome): Outcome {
  if (!outcome.ok) warn(explain(outcome));
  return outcome;
}

export async function sendOrWarn(command: Command): Promise<Outcome> {
  return warnIfRefused(await send(command));
}

/** For a prompt that asks for the rest of a command, holding each answer against the rules as they stand. */
export function draftOf<Type extends Command["type"]>(
  fields: Command<Type> & { type: Type },
): Draft<Command<Type>> {
  return { fields, whyNot: (command) => currentViewer().whyNot(command), submit: send };
}

/** The words of a question that the GM has only to confirm. */
export function confirmation(
  key: keyof Words["Confirm"],
): Omit<PromptSpec<never>, "draft" | "sections" | "text" | "followUp" | "toggle"> {
  return {
    key,
    palette: currentGame().palettes.gm,
    title: t(`Confirm.${key}.title`),
    intro: t(`Confirm.${key}.intro`),
    confirm: t(`Confirm.${key}.confirm`),
  };
}
