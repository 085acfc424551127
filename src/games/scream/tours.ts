import { t } from "../../foundry/i18n.ts";
import { delay } from "../../foundry/system.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Words } from "../../rules/shared/words.ts";
import { perform } from "../../ui/actions.ts";

type TourPage = Exclude<keyof Words["Tour"], "gm" | "player">;

const X_CARD = ".sth-safety [name=xCard]";

/** Each step's name in `lang/`, and what it points at. */
const STEPS = {
  gm: {
    cast: ".sth-night .sth-cast",
    ask: ".sth-night .sth-ask-all",
    moves: ".sth-night [name=tab-moves]",
    undo: ".sth-night .sth-log",
    ending: ".sth-night [name=rollCredits]",
    safety: X_CARD,
  },
  player: {
    skills: ".sth-character .sth-skill-row",
    tempt: ".sth-character .sth-triggers",
    spend: ".sth-character .sth-hope-moves",
    wounds: ".sth-character .sth-vitals",
    safety: X_CARD,
  },
} satisfies Record<string, Partial<Record<TourPage, string>>>;

class ScreamTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const step = this.currentStep as { id: string; selector: string } | null;
    if (!step) return;
    if (this.stepIndex === 0) await perform({ type: "openOwnWindow" }).then(() => delay(0));
    // What is not on screen, such as the front of a dead Character's sheet, is described instead of pointed at.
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
