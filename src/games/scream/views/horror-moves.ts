// The back of the sheet: the Moves, as one Horror seat may play them now.
import { button, type Button } from "../../../ui/buttons.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import type { Wish } from "../../../night/intents.ts";
import { objection, type Refusal } from "../../../rules/shared/rules.ts";
import { allMoves, nextOwed, requireOpen, requireUnheld } from "../../../rules/scream/horror.ts";
import { COLUMNS, FREE_MOVES, type Move } from "../../../rules/scream/moves.ts";
import { openColumn, owedMoves } from "../../../rules/scream/seats.ts";
import { owedFor, passButton } from "./decisions.ts";
import { moveName, moveText } from "./names.ts";
import type { Viewer } from "./viewer.ts";

export function whyNotMove(viewer: Viewer, seat: string, move?: Move): Refusal | null {
  const ruled = objection(() => {
    requireUnheld(viewer.state);
    if (move) requireOpen(viewer.state, move);
    nextOwed(viewer.state, seat, viewer.sender);
  });
  return viewer.blocked ?? ruled ?? viewer.unavailable;
}

export function randomButton(viewer: Viewer, seat: string): Button {
  const wish: Wish = { type: "drawMove", seat };
  return button(
    { name: `draw-${seat}`, label: t("Button.draw"), icon: "dice" },
    wish,
    whyNotMove(viewer, seat),
  );
}

export function owedView(viewer: Viewer, seat: string): object {
  const owed = owedMoves(viewer.state, seat);
  const [oldest] = owed;
  return {
    count: owed.length,
    title: oldest ? plural("Owed.title", owed.length) : t("Owed.none"),
    text: oldest ? owedFor(viewer, oldest) : t(viewer.sender.isGM ? "Owed.noneGM" : "Owed.noneHint"),
    buttons: [
      ...(oldest || viewer.sender.isGM ? [randomButton(viewer, seat)] : []),
      ...(oldest ? [passButton(viewer, oldest)] : []),
    ],
  };
}

function moveRow(viewer: Viewer, seat: string, move: Move): object {
  const wish: Wish = { type: "chooseMove", move: move.id, seat };
  const label = { name: `move-${move.id}`, label: move.name ?? moveName(move.id), note: moveText(move.id) };
  return {
    ...button(label, wish, whyNotMove(viewer, seat, move)),
    row: move.name === null ? move.id.split(".")[1] : null,
    struck: viewer.state.night.struck.includes(move.id),
  };
}

export function movesView(viewer: Viewer, seat: string): object {
  const { state } = viewer;
  const highest = openColumn(state);
  const movesOf = (column: number): Move[] => allMoves(state).filter((move) => move.column === column);
  return {
    columns: COLUMNS.map((column) => ({
      column,
      title: t("Column.title", { column }),
      sealed: column > highest ? t(`Column.sealed${column}`) : null,
      moves: column > highest ? [] : movesOf(column).map((move) => moveRow(viewer, seat, move)),
    })),
    free: FREE_MOVES.map((move) =>
      viewer.button({ name: move, label: moveName(move), icon: move }, { type: "freeMove", move }),
    ),
  };
}
