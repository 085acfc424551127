// Wounds and HOPE as rows of marks, on a sheet and on the board.
import { plural, t } from "../../../foundry/i18n.ts";
import { MAX_HOPE } from "../../../rules/scream/hope.ts";
import { MAX_WOUNDS, type Character } from "../../../rules/scream/state.ts";

export interface Track {
  resource: "wounds" | "hope";
  label: string;
  value: number;
  max: number;
  marks: { number: number; filled: boolean; label: string }[];
}

function track(resource: Track["resource"], value: number, max: number): Track {
  const marks = Array.from({ length: max }, (_, index) => ({
    number: index + 1,
    filled: index < value,
    label: plural(`Track.${resource}`, index + 1),
  }));
  return { resource, label: t(`Track.${resource}.name`), value, max, marks };
}

export function tracksOf({ wounds, hope }: Pick<Character, "wounds" | "hope">): Track[] {
  return [track("wounds", wounds, MAX_WOUNDS), track("hope", hope, MAX_HOPE)];
}
