import { listText, t } from "../../../foundry/i18n.ts";
import { filmTitle } from "../../../night/current.ts";
import type { Viewer } from "../../../night/game.ts";
import { outlineOf } from "../../../rules/outline/events.ts";
import type { Act } from "../../../rules/outline/outline.ts";
import type { Button } from "../../../ui/buttons.ts";
import { soundName } from "../../../ui/sound-picker.ts";
import { handoutAt } from "../links.ts";
import type { Row } from "./row.ts";

function nextButton(viewer: Viewer): Button[] {
  const { act } = viewer.state.night;
  const next = outlineOf(viewer.state).acts[act];
  if (!next && act > 0) return [];
  const label = act === 0 ? t("Outline.rollTitle") : t("Outline.next", { title: next?.title ?? "" });
  return [
    viewer.button({ name: "nextAct", label, icon: "night", primary: true }, { type: "setAct", act: act + 1 }),
  ];
}

function revealButtons(viewer: Viewer): Button[] {
  const { menaces = [], night } = viewer.state;
  return menaces
    .slice(0, 1)
    .filter(({ id }) => !night.revealed.includes(id))
    .map(({ id: actor, name }) =>
      viewer.button(
        { name: "reveal", label: t("Outline.reveal", { name }), icon: "appear" },
        { type: "reveal", actor },
      ),
    );
}

/** What the next act will do, so that its button holds no surprise. */
function cuesText({ effect, sound, reveals, restores, handout }: Act): string {
  const shown = handoutAt(handout)?.name;
  const cues = [
    effect !== "none" && t(`Outline.effect.${effect}`),
    sound.path && t("Outline.cue.sound", { name: soundName(sound) }),
    reveals && t("Outline.field.reveals"),
    restores && t("Outline.field.restores"),
    shown && t("Link.show", { name: shown }),
  ].filter((cue): cue is string => Boolean(cue));
  return cues.length > 0 ? t("Outline.setsOff", { cues: listText(cues) }) : "";
}

export function actRows(viewer: Viewer): Row[] {
  const [{ acts, tagline }, { night }] = [outlineOf(viewer.state), viewer.state];
  const number = Math.min(night.act, acts.length);
  const [act, next] = [acts[number - 1], acts[night.act]];
  const back =
    number > 1
      ? [
          viewer.button(
            { name: "lastAct", label: t("Outline.back"), icon: "undo" },
            { type: "setAct", act: number - 1 },
          ),
        ]
      : [];
  const buttons = [...nextButton(viewer), ...revealButtons(viewer), ...back];
  return [
    act
      ? { heading: true, kicker: t("Outline.actOf", { act: number, acts: acts.length }), title: act.title }
      : { heading: true, title: filmTitle(night), text: tagline },
    { buttons, advice: next ? cuesText(next) : "" },
    ...(act ? [{ quote: act.text, advice: act.advice }] : []),
    ...(acts.length === 0 ? [{ advice: t("Outline.noActs") }] : []),
  ];
}
