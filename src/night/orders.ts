// Sending a request that needs no dice, and asking beforehand whether it would be refused.
import { button, type Button, type Label } from "../ui/buttons.ts";
import { hasReferee, me } from "../foundry/socket.ts";
import type { PromptSpec } from "../ui/prompt-spec.ts";
import { explain, t, warn } from "../foundry/i18n.ts";
import type { Outcome } from "../referee/referee.ts";
import type { FrightsRequest } from "../rules/frights/commands.ts";
import { refusal, type Refusal } from "../rules/shared/rules.ts";
import type { FilmRequest } from "../rules/shared/commands.ts";
import type { Wish } from "./intents.ts";
import { link, referee } from "./referee.ts";

export type NightOrder = FilmRequest | FrightsRequest;

export const TRIAL_ID = "0000000000000000";

export function send(order: object): Promise<Outcome> {
  return link.send({ ...order, id: foundry.utils.randomID() });
}

export function warnIfRefused(outcome: Outcome): Outcome {
  if (!outcome.ok) warn(explain(outcome));
  return outcome;
}

export function whyNot(order: NightOrder): Refusal | null {
  const step = referee.preview({ ...order, id: TRIAL_ID }, me());
  // The referee throws those dice when the order reaches it.
  if ("reason" in step && step.reason !== "needsDice") return step;
  return hasReferee() ? null : refusal("noReferee");
}

export function orderButton(label: Label, order: NightOrder): Button {
  return button(label, order, whyNot(order));
}

/** A button that opens something, and that nothing can refuse. Its label is `Button.<name>`. */
export function wishButton(name: string, wish: Wish, icon?: string): Button {
  return button({ name, label: t(`Button.${name}`), ...(icon && { icon }) }, wish, null);
}

export async function askToSend(prompt: Omit<PromptSpec<NightOrder>, "check" | "submit">): Promise<void> {
  const { ask } = await import("../ui/prompt.ts");
  return ask({ ...prompt, check: whyNot, submit: send });
}
