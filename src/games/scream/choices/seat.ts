// What one Horror seat can do now.
import { plural, t } from "../../../foundry/i18n.ts";
import { allMoves, nextOwed, requireOpen } from "../../../rules/scream/horror.ts";
import { COLUMNS, FREE_MOVES, type Move } from "../../../rules/scream/moves.ts";
import { openColumn, owedMoves } from "../../../rules/scream/seats.ts";
import { requireUnheld } from "../../../rules/shared/cast.ts";
import { objection, type Refusal } from "../../../rules/shared/rules.ts";
import { labelled, type Button } from "../../../ui/buttons.ts";
import { moveName, moveText } from "../names.ts";
import { currentHorror } from "../state.ts";
import type { MoveButton, ScreamViewer, SeatChoices } from "../types.ts";
import { owedFor, passButton } from "./decisions.ts";

/** A Move's command is incomplete until its prompt is answered, so only these of its rules can be asked. */
export function whyNotMove(viewer: ScreamViewer, seat: string, move?: Move): Refusal | null {
  const ruled = objection(() => {
    requireUnheld(viewer.state);
    if (move) requireOpen(viewer.state, move);
    nextOwed(viewer.state, seat, viewer.sender);
  });
  return viewer.blocked ?? ruled ?? viewer.unavailable;
}

export function randomButton(viewer: ScreamViewer, seat: string): Button {
  return viewer.button(labelled("draw", "dice", seat), { type: "drawMove", seat }, whyNotMove(viewer, seat));
}

function owedNotice(viewer: ScreamViewer, seat: string): SeatChoices["owed"] {
  const owed = owedMoves(viewer.state, seat);
  const [oldest] = owed;
  const { isGM } = viewer.sender;
  return {
    count: owed.length,
    title: oldest ? plural("Owed.title", owed.length) : t("Owed.none"),
    text: oldest ? owedFor(viewer, oldest) : t(isGM ? "Owed.noneGM" : "Owed.noneHint"),
    buttons: [
      ...(oldest || isGM ? [randomButton(viewer, seat)] : []),
      ...(oldest ? [passButton(viewer, oldest)] : []),
    ],
  };
}

function moveButton(viewer: ScreamViewer, seat: string, move: Move): MoveButton {
  const label = { name: `move-${move.id}`, label: move.name ?? moveName(move.id), note: moveText(move.id) };
  return {
    ...viewer.button(label, { type: "chooseMove", move: move.id, seat }, whyNotMove(viewer, seat, move)),
    row: move.name === null ? (move.id.split(".")[1] ?? null) : null,
    struck: viewer.state.night.struck.includes(move.id),
  };
}

export function seatChoices(viewer: ScreamViewer, seat: string): SeatChoices {
  const highest = openColumn(viewer.state);
  const horror = currentHorror();
  const open = allMoves(viewer.state).filter(({ column }) => column !== null && column <= highest);
  return {
    owed: owedNotice(viewer, seat),
    columns: COLUMNS.map((column) => ({
      column,
      title: t("Column.title", { column }),
      sealed: column !== 1 && column > highest ? t(`Column.sealed${column}`) : null,
      moves: open.filter((move) => move.column === column).map((move) => moveButton(viewer, seat, move)),
    })),
    free: FREE_MOVES.map((move) =>
      viewer.button({ name: move, label: moveName(move), icon: move }, { type: "freeMove", move }),
    ),
    tools: [
      viewer.button(labelled("whisper", "whosThere"), { type: "whisper" }),
      ...(horror
        ? [viewer.button(labelled("openHorror", "horror"), { type: "openSheet", actor: horror.id })]
        : []),
    ],
  };
}
