import type { PromptRow, PromptSpec } from "../../../ui/prompt-spec.ts";
import { ask } from "../../../ui/prompt.ts";
import { plural } from "../../../foundry/i18n.ts";
import { portraitOf } from "../../../night/world.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { run, type Order } from "../play/commands.ts";
import { Viewer } from "../views/viewer.ts";

export type OrderPrompt = Omit<PromptSpec<Order>, "check" | "submit">;

/** Asks for the rest of an order, holding each answer against the rules as they stand. */
export function askFor(prompt: OrderPrompt): Promise<void> {
  return ask({ ...prompt, check: (order) => Viewer.now().whyNot(order), submit: run });
}

export function characterRow({ id, name, wounds }: Character, options: PromptRow["options"]): PromptRow {
  return { name, img: portraitOf(id), note: plural("Track.wounds", wounds), options };
}

/** The tokens that this user has targeted on the map. */
export function targetedTokens(): TokenDocument[] {
  return [...game.user.targets].map((token) => token.document);
}
