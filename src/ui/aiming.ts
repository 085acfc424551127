// The one aim that is under way on this client, and its buttons.
import { canPointAtMap, isMapHidden } from "../foundry/camera.ts";
import { t } from "../foundry/i18n.ts";
import { requestRedraw } from "../foundry/redraw.ts";
import { isSame } from "../rules/shared/rules.ts";
import type { Action, ActionHandlers } from "./actions.ts";
import { Aiming, type AimSpec, type Target } from "./aim.ts";
import { labelled, plainButton, type Button } from "./buttons.ts";

type AimAction =
  | { type: "pickTarget"; patch: object; more: boolean }
  | { type: "toggleAim"; option: "several" | "listed" }
  | { type: "stopAiming" };

declare module "./actions.ts" {
  interface Actions {
    aiming: AimAction;
  }
}

export interface AimView {
  title: string;
  hint: string;
  buttons: Button[];
  list: Button[] | false;
}

let aiming: Aiming | undefined;

/** Where the hints are kept: those for a map say to click on it. */
export function aimHints(): "Aiming" | "Phone.aim" {
  return isMapHidden() ? "Phone.aim" : "Aiming";
}

export function stopAiming(): void {
  aiming = undefined;
  requestRedraw();
}

export function currentAim(): Aiming | undefined {
  if (aiming && !aiming.spec.stands()) aiming = undefined;
  return aiming;
}

/** A command with nothing to ask is sent at once. */
export async function startAiming<Fields extends object>(spec: AimSpec<Fields>): Promise<void> {
  const started: Aiming = new Aiming(spec, () => {
    if (aiming === started) stopAiming();
  });
  aiming = started;
  const proceeding = started.proceed();
  requestRedraw();
  await proceeding;
}

export function pickAction({ several }: Aiming, { patch, more = several }: Target<object>): Action {
  return { type: "pickTarget", patch, more };
}

export function isPicked({ picked }: Aiming, { patch }: Target<object>): boolean {
  return picked.some((each) => isSame(each, patch));
}

function targetButton(aim: Aiming, target: Target<object>, name: string): Button {
  const { patch, at, more, ...label } = target;
  const pressed = aim.several && { pressed: String(isPicked(aim, target)) };
  return plainButton({ ...label, name, ...pressed }, pickAction(aim, target));
}

export function aimView(): AimView | null {
  const aim = currentAim();
  const question = aim?.question;
  if (!aim || !question) {
    if (aim?.isMoot) aiming = undefined;
    return null;
  }
  const { hint, targets, shortcuts, several, rooms, fewest = 1 } = question;
  const isOnMap = canPointAtMap() && (rooms !== undefined || targets.some(({ at }) => at));
  const toggle = (option: "several" | "listed"): Button =>
    plainButton({ ...labelled(option), pressed: String(aim[option]) }, { type: "toggleAim", option });
  const done: Target<object> = {
    label: t("Button.done"),
    primary: true,
    count: aim.picked.length,
    patch: {},
  };
  const answers = aim.picked.length === 0 ? shortcuts : aim.picked.length >= fewest ? [done] : [];
  return {
    title: aim.spec.title,
    hint,
    buttons: [
      ...answers.map((each, index) =>
        targetButton(aim, { ...each, more: each.more ?? false }, `shortcut-${index}`),
      ),
      ...(several && aim.picked.length === 0 ? [toggle("several")] : []),
      ...(isOnMap && targets.length > 0 ? [toggle("listed")] : []),
      plainButton(labelled("cancel"), { type: "stopAiming" }),
    ],
    list:
      (aim.listed || !isOnMap) && targets.map((each, index) => targetButton(aim, each, `target-${index}`)),
  };
}

export const AIM_ACTIONS: ActionHandlers<AimAction> = {
  stopAiming,
  async pickTarget({ patch, more }) {
    const picking = currentAim()?.pick(patch, more);
    requestRedraw();
    await picking;
    requestRedraw();
  },
  toggleAim({ option }) {
    if (aiming) aiming[option] = !aiming[option];
    requestRedraw();
  },
};
