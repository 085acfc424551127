import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { CharacterModel } from "./data/character.ts";

const SIDES = { hope: ".col.left", wounds: ".col.right" } as const;

function stepper(actor: Actor, resource: keyof typeof SIDES, by: 1 | -1): HTMLElement {
  const label = t(`Adjust.${resource}${by > 0 ? "Up" : "Down"}`, { name: actor.name });
  const button = element("button", {
    type: "button",
    className: `control-icon sth-hud sth-marks--${resource}`,
    title: label,
    ariaLabel: label,
  });
  button.append(element("i", { className: "sth-mark sth-filled" }), by > 0 ? "+" : "−");
  button.addEventListener("click", (event) => {
    // The same road as typing in the token's bar.
    if (event.detail <= 1) inBackground(actor.modifyTokenAttribute(resource, by, true, true));
  });
  return button;
}

/** The `renderTokenHUD` hook. */
export function addHudButtons(
  hud: { document?: { actor?: Actor | null } | null | undefined },
  root: HTMLElement,
): void {
  const actor = hud.document?.actor;
  if (!actor?.isOwner || !(actor.system instanceof CharacterModel) || root.querySelector(".sth-hud")) return;
  for (const resource of ["hope", "wounds"] as const) {
    root.querySelector(SIDES[resource])?.append(stepper(actor, resource, 1), stepper(actor, resource, -1));
  }
}
