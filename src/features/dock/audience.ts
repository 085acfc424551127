// Choosing whom the next Move is for.
import { portraitOf } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { audience, audienceChosen } from "../../night/aim-move.ts";
import { menuButton } from "../../night/dock.ts";
import type { Menu } from "../../night/game.ts";
import { presentCast } from "../../night/viewer.ts";
import { plainButton, type Button } from "../../ui/buttons.ts";

export function toggleAudience({ actor }: { actor: string }): void {
  if (!audience.delete(actor)) audience.add(actor);
  requestRedraw();
}

export function audienceButton(): Button {
  const count = audienceChosen().length;
  return menuButton("only", { label: t("Dock.only.button"), count, primary: count > 0 });
}

export function audienceMenu(): Menu {
  const buttons = [...new Set([...presentCast(), ...audienceChosen()])].map(({ id: actor, name }) =>
    plainButton(
      { name: `only-${actor}`, label: name, img: portraitOf(actor), pressed: String(audience.has(actor)) },
      { type: "toggleAudience", actor },
    ),
  );
  return {
    title: t("Dock.only.title"),
    groups: [
      { text: t("Dock.only.text"), buttons: [] },
      { buttons, stays: true },
    ],
  };
}
