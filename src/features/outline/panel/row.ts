// What the `outline` partial draws.
import { t } from "../../../foundry/i18n.ts";
import type { Viewer } from "../../../night/game.ts";
import type { Button } from "../../../ui/buttons.ts";

export interface Row {
  img?: string;
  /** A box that can be ticked off. */
  tick?: Button;
  kicker?: string;
  title?: string;
  text?: string;
  /** To be read aloud. */
  quote?: string;
  /** For the GM. */
  advice?: string;
  clock?: { label: string; value: number; marks: boolean[] };
  struck?: boolean;
  /** Opens a group of the rows that follow it. */
  heading?: boolean;
  buttons?: Button[];
}

export function tickBox(viewer: Viewer, mark: string, label: string): Button {
  const ticked = viewer.state.night.ticked.includes(mark);
  return viewer.button(
    { name: `tick-${mark}`, label, pressed: String(ticked) },
    { type: "tick", mark, ticked: !ticked },
  );
}

/** For buttons that have the same words in every row. */
export function about(subject: string, buttons: Button[]): Button[] {
  return buttons.map((each) => ({ ...each, spoken: t("Dock.about", { label: each.label, subject }) }));
}
