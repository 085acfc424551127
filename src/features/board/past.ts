// The sheet of a Night that is not being played.
import { t } from "../../foundry/i18n.ts";
import { titlePanel } from "../../night/board.ts";
import { creditsView, type CreditsView } from "../../night/credits.ts";
import type { NightActor } from "../../night/current.ts";
import type { Panel } from "../../night/game.ts";
import { beginsFilm, storyOf } from "../../night/story.ts";
import { currentViewer } from "../../night/viewer.ts";
import { labelled, type Button } from "../../ui/buttons.ts";
import { logEntries, type LogView } from "./log.ts";

export type PastView = Partial<CreditsView> & { buttons: Button[] };

/** A Night that is over, put aside or a spare shows its whole story, in order. */
export function pastParts(night: NightActor): { head: Panel; past: PastView; log: LogView } {
  const { id, name, system } = night;
  const [viewer, story, [ended]] = [currentViewer(), storyOf(night), system.credits];
  const isOver = system.number === 0 && story.length > 0;
  // It ends with the step that began the next film.
  if (isOver && story.slice(-1).every(beginsFilm)) story.pop();
  const buttons = [
    ...(ended
      ? [viewer.button(labelled("watchCredits", "night"), { type: "watchCredits", source: id })]
      : []),
    ...(system.isInPlay
      ? [
          viewer.button(
            { ...labelled("resumeNight", "tape"), primary: true },
            { type: "resumeNight", night: id },
          ),
        ]
      : []),
  ];
  return {
    head: titlePanel(name, t(system.isInPlay ? "Night.aside" : isOver ? "Night.past" : "Night.spareNight")),
    past: { ...(ended && creditsView(ended)), buttons: game.user.isGM ? buttons : [] },
    log: { entries: logEntries(story), undo: false },
  };
}
