// The sheet of a Night that is not being played.
import { pictureOf } from "../../foundry/compat.ts";
import { portraitOf } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { titlePanel } from "../../night/board.ts";
import { type Billing, causeOfDeath, creditsView, type CreditsView } from "../../night/credits.ts";
import { filmTitle, type NightActor } from "../../night/current.ts";
import type { Panel } from "../../night/game.ts";
import { gameNamed } from "../../night/registry.ts";
import { filmOf } from "../../night/story.ts";
import { currentViewer } from "../../night/viewer.ts";
import { own } from "../../rules/shared/rules.ts";
import { type Button, labelled } from "../../ui/buttons.ts";
import { logEntries, type LogView } from "./log.ts";

export interface PastView extends Partial<CreditsView> {
  cast: (Billing & { gone: boolean })[];
  place: { caption: string; img: string | null } | null;
  buttons: Button[];
}

function castAsLeft({ system }: NightActor): PastView["cast"] {
  const played = gameNamed(system.game);
  const { characters } = played.readState(Date.now());
  return system.cast
    .flatMap((id) => own(characters, id) ?? [])
    .map((each) => {
      const gone = !played.isPresent(each);
      const last = system.milestones.findLast(({ actor }) => actor === each.id);
      const death = gone && last?.kind === "death" ? last : undefined;
      return {
        name: each.name,
        img: portraitOf(each.id),
        fate: death?.cause ? causeOfDeath(death.cause) : played.describeFaring(each),
        lastWords: death?.lastWords ?? "",
        gone,
      };
    })
    .sort((a, b) => Number(a.gone) - Number(b.gone));
}

/** For the GM only, since the picture shows the whole map. */
function placeAsLeft({ system }: NightActor): PastView["place"] {
  const scene = game.user.isGM ? game.scenes.get(system.scene) : undefined;
  return scene ? { caption: t("Night.leftOn", { scene: scene.name }), img: pictureOf(scene) } : null;
}

/** A Night that is over, put aside or a spare shows its whole story, in order. */
export function pastParts(night: NightActor): { head: Panel; past: PastView; log: LogView } {
  const { id, name, system } = night;
  const [viewer, story, [ended]] = [currentViewer(), filmOf(night), system.credits];
  const isOver = system.number === 0 && Object.keys(system.log).length > 0;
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
    head: titlePanel(
      system.isInPlay ? filmTitle(system) : name,
      t(system.isInPlay ? "Night.aside" : isOver ? "Night.past" : "Night.spareNight"),
    ),
    past: {
      ...(ended && creditsView(ended)),
      cast: system.isInPlay ? castAsLeft(night) : [],
      place: system.isInPlay ? placeAsLeft(night) : null,
      buttons: game.user.isGM ? buttons : [],
    },
    log: { entries: logEntries(story), undo: false, over: isOver },
  };
}
