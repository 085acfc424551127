import { t } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Words } from "../../rules/shared/words.ts";
import { closeOurWindows } from "../../ui/windows.ts";

type TourPage = Exclude<keyof Words["Tour"], "gm" | "player">;

const X_CARD = ".sth-safety [name=xCard]";

/** Each step's name in `lang/`, and what it points at. */
const STEPS = {
  gm: {
    cast: "#scream-dock .sth-dock-cast",
    ask: "#scream-dock [name=menu-ask]",
    moves: "#scream-dock [name=menu-moves]",
    undo: "#scream-dock [name=undo]",
    ending: "#scream-dock [name=rollCredits]",
    safety: X_CARD,
  },
  player: {
    skills: "#scream-dock .sth-dock-skills",
    tempt: "#scream-dock [name=menu-tempt]",
    spend: "#scream-dock .sth-marks--hope",
    wounds: "#scream-dock .sth-marks--wounds",
    safety: X_CARD,
  },
} satisfies Record<string, Partial<Record<TourPage, string>>>;

class ScreamTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const step = this.currentStep as { id: string; selector: string } | null;
    if (!step) return;
    // The window from which the tour was started would hide the dock.
    if (this.stepIndex === 0) await closeOurWindows();
    // What is not on screen, such as a dead Character's skills, is described instead of pointed at.
    const selector =
      Object.entries(STEPS[this.id === "gm" ? "gm" : "player"]).find(([id]) => id === step.id)?.[1] ?? "";
    step.selector = document.querySelector(selector)?.checkVisibility() ? selector : "";
  }
}

export function registerTours(): void {
  for (const id of ["gm", "player"] as const) {
    const steps = Object.entries(STEPS[id]) as [TourPage, string][];
    const tour = new ScreamTour({
      namespace: SYSTEM_ID,
      id,
      title: t(`Tour.${id}.title`),
      description: t(`Tour.${id}.description`),
      restricted: id === "gm",
      display: true,
      canBeResumed: false,
      steps: steps.map(([step, selector]) => ({
        id: step,
        selector,
        title: t(`Tour.${step}.title`),
        content: t(`Tour.${step}.content`),
      })),
    });
    game.tours.register(SYSTEM_ID, id, tour);
  }
}
