// The back of the sheet, for a player who has joined The Horror. It is for reading: Moves are played on the dock.
import { enrich } from "../../../foundry/html.ts";
import { t } from "../../../foundry/i18n.ts";
import { requestRedraw } from "../../../foundry/redraw.ts";
import { freeMoves } from "../../../rules/scream/horror.ts";
import { moveName, moveText } from "../names.ts";
import { currentHorror } from "../state.ts";
import type { ScreamViewer, SeatChoices } from "../types.ts";

export interface BackView {
  /** The rules of the dark side, a line each. */
  guide: { title: string; text: string }[];
  horror: { name: string; img: string | null; uuid: string; description: string } | undefined;
  columns: ReturnType<SeatChoices["columns"]>;
  free: { icon: string; name: string; text: string }[];
}

const GUIDE = ["owed", "free", "map", "story"] as const;

let wasShown = false;

export function hasReadBack(): boolean {
  return wasShown;
}

export function noteBackShown(): void {
  if (!wasShown) requestRedraw();
  wasShown = true;
}

export function backView(viewer: ScreamViewer, seat: SeatChoices): BackView {
  const horror = currentHorror();
  return {
    guide: GUIDE.map((each) => ({
      title: t(`Back.guide.${each}.title`),
      text: t(`Back.guide.${each}.text`),
    })),
    horror: horror && {
      name: horror.name,
      img: horror.img,
      uuid: horror.uuid,
      description: horror.system.description,
    },
    columns: seat.columns(),
    free: freeMoves(viewer.state).map(({ id, name }) => ({
      icon: name === null ? id : "horror",
      name: moveName(id),
      text: moveText(id),
    })),
  };
}

/** A dead player owns the Horror actor, so Foundry would show them its secret passages too. */
export async function withEnrichedHorror(view: BackView): Promise<BackView> {
  const horror = currentHorror();
  if (!view.horror || !horror) return view;
  return {
    ...view,
    horror: { ...view.horror, description: await enrich(view.horror.description, horror, game.user.isGM) },
  };
}
