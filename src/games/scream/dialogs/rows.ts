import { portraitOf } from "../../../foundry/documents.ts";
import { plural } from "../../../foundry/i18n.ts";
import type { Character } from "../../../rules/scream/state.ts";
import type { PromptOption, PromptRow } from "../../../ui/prompt-spec.ts";

export function characterRow<Fields>(
  { id, name, wounds }: Character,
  options: PromptOption<Fields>[],
): PromptRow<Fields> {
  return { name, img: portraitOf(id), note: plural("Track.wounds", wounds), options };
}
