// The clocks, the clues, the endings and the scratch line.
import { signed, t } from "../../../foundry/i18n.ts";
import type { Viewer } from "../../../night/game.ts";
import { outlineOf } from "../../../rules/outline/events.ts";
import { MAX_CLOCK, readClock } from "../../../rules/outline/outline.ts";
import { refusal } from "../../../rules/shared/rules.ts";
import type { Button } from "../../../ui/buttons.ts";
import { about, tickBox, type Row } from "./row.ts";

export function clockFace({ value, size }: { value: number; size: number }): NonNullable<Row["clock"]> {
  return {
    label: size > 0 ? t("Outline.outOf", { value, size }) : String(value),
    value,
    marks: Array.from({ length: size || Math.min(value, MAX_CLOCK) }, (_, index) => index < value),
  };
}

export function clockRows(viewer: Viewer): Row[] {
  return outlineOf(viewer.state).clocks.map((clock) => {
    const { id, name, size, secret, advice } = clock;
    const value = readClock(viewer.state.night, clock);
    const step = (by: number): Button =>
      viewer.button(
        { name: `clock${by}-${id}`, label: signed(by) },
        { type: "setClock", clock: id, value: value + by },
        ...(value + by < 0 ? [refusal("atZero")] : []),
      );
    return {
      kicker: t(secret ? "Outline.private" : "Outline.public"),
      title: name,
      advice,
      clock: clockFace({ value, size }),
      buttons: about(name, [step(-1), step(1)]),
    };
  });
}

export function clueRows(viewer: Viewer): Row[] {
  const { shown } = viewer.state.night;
  return outlineOf(viewer.state).clues.map(({ id, name, text, advice }) => {
    const label = {
      name: `show-${id}`,
      label: t(shown.includes(id) ? "Outline.showAgain" : "Outline.show"),
      icon: "read",
    };
    return {
      tick: tickBox(viewer, id, name),
      title: name,
      text,
      advice,
      buttons: about(name, [viewer.button(label, { type: "showClue", clue: id })]),
    };
  });
}

export function endingRows(viewer: Viewer): Row[] {
  const { ticked } = viewer.state.night;
  return outlineOf(viewer.state).endings.flatMap(({ name, advice, conditions }) => {
    const [value, size] = [conditions.filter(({ id }) => ticked.includes(id)).length, conditions.length];
    return [
      { heading: true, title: name, advice, ...(size > 0 && { clock: clockFace({ value, size }) }) },
      ...conditions.map(({ id, text }) => ({ tick: tickBox(viewer, id, text), text })),
    ];
  });
}

export function scratchRows(viewer: Viewer): Row[] {
  return viewer.state.night.jottings.toReversed().map(({ id, text }) => ({
    text,
    buttons: about(text, [
      viewer.button({ name: `erase-${id}`, label: t("Outline.erase") }, { type: "erase", jotting: id }),
    ]),
  }));
}
