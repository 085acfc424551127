import { inBackground } from "../../foundry/system.ts";
import { t } from "../../foundry/i18n.ts";
import { CharacterModel } from "./data/character.ts";

const SIDES = { hope: ".col.left", wounds: ".col.right" } as const;

function stepper(actor: Actor, resource: keyof typeof SIDES, by: 1 | -1): HTMLElement {
  const label = t(`Adjust.${resource}${by > 0 ? "Up" : "Down"}`, { name: actor.name });
  const button = document.createElement("button");
  Object.assign(button, {
    type: "button",
    className: `control-icon sth-hud sth-marks--${resource}`,
    title: label,
    ariaLabel: label,
  });
  button.append(
    Object.assign(document.createElement("i"), { className: "sth-mark sth-filled" }),
    by > 0 ? "+" : "−",
  );
  button.addEventListener("click", (event) => {
    // The same road as typing in the token's bar.
    if (event.detail <= 1) inBackground(actor.modifyTokenAttribute(resource, by, true, true));
  });
  return button;
}

/** The `renderTokenHUD` hook. */
export function addHudButtons(
  hud: { document?: { actor?: Actor | null } | null | undefined },
  element: HTMLElement,
): void {
  const actor = hud.document?.actor;
  if (!actor?.isOwner || !(actor.system instanceof CharacterModel) || element.querySelector(".sth-hud"))
    return;
  for (const resource of ["hope", "wounds"] as const) {
    element.querySelector(SIDES[resource])?.append(stepper(actor, resource, 1), stepper(actor, resource, -1));
  }
}
